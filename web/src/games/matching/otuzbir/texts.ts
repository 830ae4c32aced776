import { texts } from '../../../i18n';
import type { RulesProps } from '../../../kit/table';

export const about = texts({
  name: ['31', '31'],
  blurb: ['Üç kâğıt, tek renk. Eline güveniyorsan: “Açın!”', 'Three cards, one suit. Knock when you trust your hand.'],
  stakes: [
    '{mode, select, lives {Herkes {lives} canla başlar.} tokens {Herkes {tokens} jetonla başlar.} penalty {Cezası {limit} olan kalkar.} other {}}',
    '{mode, select, lives {Each starts with {lives, plural, one {# life} other {# lives}}.} tokens {Each starts with {tokens, plural, one {# token} other {# tokens}}.} penalty {Whoever reaches {limit} is out.} other {}}',
  ],
  canli_otuzbir_name: ['Canlı 31', '31 for Lives'],
  canli_otuzbir_blurb: [
    'En düşük el bir can verir; ayakta kalan kazanır.',
    'The lowest hand loses a life; the survivor wins.',
  ],
  ceza_puanli_otuzbir_name: ['Ceza Puanlı 31', '31 for Penalties'],
  ceza_puanli_otuzbir_blurb: [
    'En düşük ele ceza yazılır; sınıra varan kalkar.',
    'The lowest hand is marked; at the limit you are out.',
  ],
  uclu_otuz_bucuk_name: ['Üçlü 30,5', 'Trips 30.5'],
  uclu_otuz_bucuk_blurb: ['Üç benzer, 31’den başka her eli geçer.', 'Three of a kind beats everything but 31.'],
  aninda_otuzbir_name: ['Anında 31', 'Instant 31'],
  aninda_otuzbir_blurb: ['31’i bulan eli oracıkta bitirir.', 'A 31 ends the deal on the spot.'],
  son_tur_otuzbir_name: ['Son Tur 31', 'Last-Turn 31'],
  son_tur_otuzbir_blurb: ['31 çıksa da herkesin bir hakkı daha var.', 'Even after a 31, everyone has one more turn.'],
  bahisli_scat_name: ['Bahisli Scat', 'Scat for Tokens'],
  bahisli_scat_blurb: [
    'Kaybeden ortaya oyun jetonu koyar; kazanan toplar.',
    'Losers pay play tokens into a pot for the winner.',
  ],
});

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
