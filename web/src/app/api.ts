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

/** Whether the same request may well succeed in a moment. Such an error says nothing of the request itself. */
export function isTransient(error: string): boolean {
  return ['offline', 'unavailable', 'internal', 'too_many', 'too_many_watchers'].includes(error);
}

/** A query string, in which a list repeats its name. */
export function queryOf(values: object): URLSearchParams {
  return new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => [value].flat().map((each) => [name, `${each}`])),
  );
}

interface Options<Answer> extends Pick<RequestInit, 'credentials' | 'signal'> {
  headers?: Record<string, string>;
  /** For an answer that is not JSON. */
  read?: (response: Response) => Promise<Answer>;
}

/** A `Blob` is sent as it is, and any other body as JSON. An answer with no content is null. */
export async function request<Answer>(
  method: string,
  path: string,
  body?: object,
  { read = (response) => response.json(), ...options }: Options<Answer> = {},
): Promise<Answer> {
  let response: Response, answer: unknown;
  try {
    const isFile = body instanceof Blob;
    const headers = { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json', ...options.headers };
    response = await fetch(`/api${path}`, { ...options, method, headers, body: isFile ? body : JSON.stringify(body) });
    answer = response.status === 204 ? null : await (response.ok ? read(response) : response.json());
  } catch {
    throw new Refused('offline');
  }
  if (!response.ok) throw new Refused((answer as Problem).error, (answer as Problem).message);
  return answer as Answer;
}
