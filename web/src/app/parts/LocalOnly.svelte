<script lang="ts">
  import { texts } from '../../i18n';
  import { linksAreLocal } from './links';

  /** Under a link that is meant for others, a warning if they could not open it. */
  const t = texts({
    localOnly: [
      'Bu bağlantı yalnızca bu bilgisayarda açılır. Telefonlar için kahvehaneyi “make run LAN=1” ya da “kahvehane serve --lan” ile aç.',
      'This link opens only on this computer. For phones, start the salon with “make run LAN=1” or “kahvehane serve --lan”.',
    ],
  });
</script>

{#if linksAreLocal()}<p class="note">{t.localOnly()}</p>{/if}
