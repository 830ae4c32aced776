<script lang="ts">
  import CardFan from '../../../kit/CardFan.svelte';

  const HANDS: Record<string, string> = {
    son_tur_otuzbir: '9D TD AD',
    ceza_puanli_otuzbir: '2S 4D 5C',
    bahisli_scat: '9C TC AC',
  };
  const { preset = '' }: { preset?: string } = $props();
</script>

<CardFan cards={(HANDS[preset] ?? 'TH JH AH').split(' ')} />
