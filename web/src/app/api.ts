import { refusals } from '../i18n/refusals';
import type { Problem } from '../wire';

/** A refusal by the server, or `offline` if it could not be reached. */
export class Refused extends Error {
  constructor(
    readonly error: string,
    /** The server's own words, in English. */
    message = error,
  ) {
    super(message);
  }
}

export function inWords(error: string): string {
  return refusals[error]?.() ?? refusals.unforeseen!({ error });
}

/** The code of what a promise failed with. Anything but a refusal is a part of the client that could not be fetched. */
export function errorOf(failure: unknown): string {
  return failure instanceof Refused ? failure.error : 'offline';
}

/** A part of the client that is loaded when it is first needed. Failing to load it is a refusal like any other. */
export function fetchPart<Part>(loading: Promise<Part>): Promise<Part> {
  return loading.catch(() => Promise.reject(new Refused('offline')));
}

/** A `Blob` is sent as it is, and any other body as JSON. */
export async function call<Answer>(
  method: string,
  path: string,
  body?: object,
  read: (response: Response) => Promise<Answer> = (response) => response.json(),
): Promise<Answer> {
  let response: Response, answer: unknown;
  try {
    const isFile = body instanceof Blob;
    const headers = { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json' };
    response = await fetch(`/api${path}`, { method, headers, body: isFile ? body : JSON.stringify(body) });
    answer = await (response.ok ? read(response) : response.json());
  } catch {
    throw new Refused('offline');
  }
  if (!response.ok) throw new Refused((answer as Problem).error, (answer as Problem).message);
  return answer as Answer;
}
