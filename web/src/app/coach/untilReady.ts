import { errorOf, request } from '../api';

/**
 * Long polling: asks until the usta is ready, or the answer is no longer `wanted`. The server holds each request for
 * some seconds, so there is no pause between them. `onslow` is told each time that he is not ready.
 */
export async function askUntilReady<Answer>(
  path: string,
  wanted: () => boolean,
  body?: object,
  onslow?: () => void,
): Promise<Answer | undefined> {
  while (wanted()) {
    try {
      return await request<Answer>(body ? 'POST' : 'GET', path, body);
    } catch (failure) {
      if (!wanted()) return;
      if (errorOf(failure) !== 'usta_not_ready') throw failure;
      onslow?.();
    }
  }
}
