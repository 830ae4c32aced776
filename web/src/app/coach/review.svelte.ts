import type { Review } from '../../wire';
import { errorOf, request } from '../api';
import { t } from './texts';

export const POLL = 1500;

/** A finished review in one line. */
export function summaryOf(decisions: number, mistakes: { cost: number }[]): string {
  if (!mistakes.length) return decisions ? t.faultless({ decisions }) : t.noChoice();
  const cost = mistakes.reduce((total, { cost }) => total + cost, 0);
  return t.summary({ decisions, mistakes: mistakes.length, cost });
}

/** A review as the server works it out, for as long as it is `wanted`. Make it while a component is being set up. */
export class Reviewing {
  review = $state.raw<Review | null>(null);
  /** Clearing it tries again. */
  problem = $state<string | null>(null);
  readonly complete = $derived(this.review !== null && this.review.done === this.review.total);
  private asked = $state(0);

  constructor(
    private path: string,
    wanted: () => boolean,
  ) {
    $effect(() => {
      if (!wanted() || this.complete || this.problem) return;
      const timer = setTimeout(() => this.fetch(), this.asked ? POLL : 0);
      return () => clearTimeout(timer);
    });
  }

  private async fetch(): Promise<void> {
    try {
      const review = await request<Review>('GET', this.path);
      // Another node of a cluster gives only what has been saved, which may be further behind.
      if (review.done > (this.review?.done ?? -1)) this.review = review;
    } catch (failure) {
      this.problem = errorOf(failure);
    }
    this.asked++;
  }
}
