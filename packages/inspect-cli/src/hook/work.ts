// What the hook loads only when there is something to store or to read. The app bundles it apart.

export { findNews } from './news.js';
export { recordCommand } from './run-news.js';
