import { useState } from 'preact/hooks';
import { post, Refusal } from './api.js';
import { revision } from './pulse.js';

export interface Action<Reply> {
  busy: boolean;
  /** Why the last try failed. */
  complaint?: string;
  /** Gives undefined where it failed. */
  run(route: string, body: object): Promise<Reply | undefined>;
}

/** A request that changes something. */
export function useAction<Reply>(): Action<Reply> {
  const [state, setState] = useState<{ busy: boolean; complaint?: string }>({ busy: false });
  return {
    ...state,
    async run(route, body) {
      setState({ busy: true });
      try {
        const reply = await post<Reply>(route, body);
        setState({ busy: false });
        revision.set('changed');
        return reply;
      } catch (error) {
        setState({
          busy: false,
          complaint: error instanceof Refusal ? error.message : 'The server did not answer.',
        });
        return undefined;
      }
    },
  };
}
