import { call, errorOf } from '../api';

/** Asks until the usta is ready, or the answer is no longer `wanted`. The server holds each call for some seconds. */
export async function askPatiently<Answer>(
  path: string,
  wanted: () => boolean,
  body?: object,
): Promise<Answer | undefined> {
  while (wanted()) {
    try {
      return await call<Answer>(body ? 'POST' : 'GET', path, body);
    } catch (failure) {
      if (errorOf(failure) !== 'usta_not_ready') throw failure;
    }
  }
}
