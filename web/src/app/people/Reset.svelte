<script lang="ts">
  import { call } from '../api';
  import Page from '../parts/Page.svelte';
  import { go } from '../route.svelte';
  import Form from './Form.svelte';
  import Password from './Password.svelte';
  import { t } from './texts';

  const { name: link }: { name: string } = $props();
  let password = $state('');
</script>

<Page title={t.newPassword()}>
  <p>{t.resetHint()}</p>
  <Form
    main
    button={t.setPassword()}
    action={() => call('POST', '/resets', { link, password }).then(() => go('/account'))}
  >
    <Password label={t.password()} fresh bind:value={password} />
  </Form>
</Page>
