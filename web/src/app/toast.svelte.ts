import { inWords, Refused } from './api';

const AT_LEAST = 3000;
const FOR_A_LETTER = 70;

export const toast = $state({ text: '', good: false });
let timer: ReturnType<typeof setTimeout>;

export function showToast(text: string, good = false): void {
  Object.assign(toast, { text, good });
  clearTimeout(timer);
  timer = setTimeout(() => (toast.text = ''), Math.max(AT_LEAST, text.length * FOR_A_LETTER));
}

export const showSuccess = (text: string) => showToast(text, true);

/** Do something that the server may refuse, and if it does, tell the player why. */
export async function attempt<Answer>(action: () => Promise<Answer>): Promise<Answer | undefined> {
  try {
    return await action();
  } catch (failure) {
    if (!(failure instanceof Refused)) throw failure;
    showToast(inWords(failure.error));
  }
}
