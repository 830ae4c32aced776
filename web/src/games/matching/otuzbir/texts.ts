import { texts } from '../../../i18n';
import type { RulesProps } from '../../../kit/table';

export const options = texts({
  mode: ['Nesine?', 'Played for'],
  mode_value: [
    '{value, select, lives {Can} penalty {Ceza} tokens {Jeton} other {Tek el}}',
    '{value, select, lives {Lives} penalty {Penalties} tokens {Tokens} other {One deal}}',
  ],
  lives: ['Can sayısı', 'Lives'],
  limit: ['Ceza sınırı', 'Penalty limit'],
  tokens: ['Jeton sayısı', 'Tokens'],
  deals: ['En çok kaç el?', 'Deals at most'],
  trips: ['Üçlü 30,5 sayılır', 'Three of a kind is 30.5'],
  instant: ['31 eli hemen bitirir', '31 ends the deal at once'],
  reward: ['31’in ödülü', 'Reward for 31'],
  reward_value: [
    '{value, select, life {Bir can geri} all {Herkesten bir can} other {Yok}}',
    '{value, select, life {A life back} all {All others lose one} other {None}}',
  ],
  throw_back: ['Yerden alınan geri atılabilir', 'A card taken may be thrown back'],
  late_knock: ['Çekip attıktan sonra “Açın!”', 'Knock after discarding'],
  knock_penalty: ['Açtırıp kaybedene çift ceza', 'A losing knocker pays double'],
  ties: ['Eşitlikte kim kaybeder?', 'Who loses a tie?'],
  ties_value: [
    '{value, select, all {Hepsi} knocker {Açtıran hariç} other {Hiçbiri}}',
    '{value, select, all {All} knocker {Not the knocker} other {Nobody}}',
  ],
  starter: ['Ele kim başlar?', 'Who starts a deal?'],
  starter_value: [
    '{value, select, left {Dağıtanın solu} other {Son elin birincisi}}',
    '{value, select, left {The dealer’s left} other {The last best hand}}',
  ],
});

export const items = texts({
  lowest: ['en düşük el', 'lowest hand'],
  knocked: ['açtırıp kaybetti', 'knocked and lost'],
  against_31: ['başkası 31 yaptı', 'another made 31'],
  reward: ['31’in ödülü', 'reward for 31'],
  pot: ['ortadaki {count} jeton', '{count, plural, one {# token} other {# tokens}} from the pot'],
  hand: ['elin iki katı', 'twice the hand'],
});

const IDLE: Record<string, string[]> = {
  lives: ['limit', 'tokens'],
  penalty: ['lives', 'tokens'],
  tokens: ['lives', 'limit'],
  single: ['lives', 'limit', 'tokens', 'deals', 'reward', 'knock_penalty', 'ties', 'starter'],
};

/** With one life there is none to lose twice. */
export function idle({ options }: RulesProps): string[] {
  const lives = options[options.mode === 'penalty' ? 'limit' : `${options.mode}`];
  return [...IDLE[`${options.mode}`], ...(lives === 1 ? ['knock_penalty'] : [])];
}
