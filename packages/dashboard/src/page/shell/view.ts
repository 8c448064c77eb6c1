import type { OverviewReply } from '../../replies.js';
import type { Address } from '../data/address.js';

export interface ViewProps {
  place: Address['place'];
  overview: OverviewReply;
}
