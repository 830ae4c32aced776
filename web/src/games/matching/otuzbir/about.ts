import { texts } from '../../../i18n';

export const about = texts({
  name: ['31', '31'],
  blurb: ['Üç kâğıt, tek renk. Eline güveniyorsan: “Açın!”', 'Three cards, one suit. Knock when you trust your hand.'],
  stakes: [
    '{mode, select, lives {Herkes {lives} canla başlar.} tokens {Herkes {tokens} jetonla başlar.} penalty {Cezası {limit} olan kalkar.} other {}}',
    '{mode, select, lives {Each starts with {lives, plural, one {# life} other {# lives}}.} tokens {Each starts with {tokens, plural, one {# token} other {# tokens}}.} penalty {Whoever reaches {limit} is out.} other {}}',
  ],
  ceza_puanli_otuzbir_name: ['Ceza Puanlı 31', '31 for Penalties'],
  ceza_puanli_otuzbir_blurb: [
    'En düşük ele ceza yazılır; sınıra varan kalkar.',
    'The lowest hand is marked; at the limit you are out.',
  ],
  son_tur_otuzbir_name: ['Son Tur 31', 'Last-Turn 31'],
  son_tur_otuzbir_blurb: ['31 çıksa da herkesin bir hakkı daha var.', 'Even after a 31, everyone has one more turn.'],
  bahisli_scat_name: ['Bahisli Scat', 'Scat for Tokens'],
  bahisli_scat_blurb: [
    'Kaybeden ortaya oyun jetonu koyar; kazanan toplar.',
    'Losers pay play tokens into a pot for the winner.',
  ],
});
