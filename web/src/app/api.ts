import { refusals } from '../i18n/refusals';
import type { Problem } from '../wire';

/** A refusal by the server, or `offline` if it could not be reached. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export function inWords({ error }: Problem): string {
  return refusals[error]?.() ?? refusals.unforeseen!({ error });
}

export const OFFLINE: Problem = { error: 'offline', message: 'offline' };

export async function call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  let response: Response, answer: unknown;
  try {
    const headers = { 'Content-Type': 'application/json' };
    response = await fetch(`/api${path}`, { method, headers, body: JSON.stringify(body) });
    answer = await response.json();
  } catch {
    throw new Refused(OFFLINE);
  }
  if (!response.ok) throw new Refused(answer as Problem);
  return answer as Answer;
}
