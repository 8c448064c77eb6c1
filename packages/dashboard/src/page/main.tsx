import { render } from 'preact';
import { startPulse } from './data/pulse.js';
import { App } from './shell/app.js';
import 'uplot/dist/uPlot.min.css';
import './styles/base.css';
import './styles/shell.css';
import './styles/logs.css';
import './styles/errors.css';
import './styles/processes.css';
import './styles/timeline.css';
import './styles/counts.css';

startPulse();
render(<App />, document.body);
