import { expect, test } from 'vitest';
import { addressOf } from './address';

test.each([
  [' DKWQ-W438 ', '/t/DKWQ-W438'],
  ['https://kahve.example/t/dkwqw438', '/t/dkwqw438'],
  ['192.168.1.5:8000/e/qmst6tsk/partner', '/e/qmst6tsk/partner'],
  ['Kalem sende: http://kahve.example/yazboz/gp5x53mq#a-Key_1.', '/yazboz/gp5x53mq#a-Key_1'],
  ['Günün eli, 1 Ocak: Tavla · http://kahve.example/daily', '/daily'],
  ['//elsewhere', '/t/%2F%2Felsewhere'],
])('%s leads to %s', (typed, address) => expect(addressOf(typed)).toBe(address));
