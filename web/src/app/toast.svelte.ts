import { inWords, Refused } from './api';

const SHOWN_FOR = 3000;

export const toast = $state({ text: '' });
let timer: ReturnType<typeof setTimeout>;

export function tell(text: string): void {
  toast.text = text;
  clearTimeout(timer);
  timer = setTimeout(() => (toast.text = ''), SHOWN_FOR);
}

/** Do something that the server may refuse, and if it does, tell the player why. */
export async function attempt<Answer>(action: () => Promise<Answer>): Promise<Answer | undefined> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    tell(inWords(error.problem));
  }
}
