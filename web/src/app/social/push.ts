/** This browser's subscription to notifications. It belongs to the one person who asked for it. */
import { recall, remember } from '../../storage';
import { Refused, request } from '../api';

/** Not over plain HTTP, nor on an iPhone until the salon is on its home screen. */
export const canPush = 'PushManager' in window && 'serviceWorker' in navigator;

async function current(): Promise<PushSubscription | null | undefined> {
  return canPush ? (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription() : null;
}

function register(subscription: PushSubscription, language: string): Promise<void> {
  const { endpoint, keys } = subscription.toJSON();
  return request('PUT', '/me/push', { endpoint, keys, language });
}

async function forget(): Promise<void> {
  remember('push', undefined);
  await (await current())?.unsubscribe();
}

export async function isSubscribed(person: string): Promise<boolean> {
  return recall('push') === person && Boolean(await current());
}

export async function subscribe(person: string, key: string, language: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') throw new Refused('push_denied');
  await forget();
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }).catch(() => {
    throw new Refused('push_failed');
  });
  await register(subscription, language);
  remember('push', person);
}

export async function unsubscribe(): Promise<void> {
  await request('DELETE', '/me/push');
  await forget();
}

/** At each visit, since a browser may change its address; and so that the next to use this phone hears nothing. */
export async function renew(person: string | undefined, language: string): Promise<void> {
  const subscription = await current();
  if (!subscription || recall('push') !== person) return forget();
  await register(subscription, language).catch(() => {});
}
