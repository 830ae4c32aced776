<script lang="ts">
  import Field from '../parts/Field.svelte';
  import Form from '../people/Form.svelte';
  import { salon } from '../salon.svelte';
  import { showSuccess } from '../toast.svelte';
  import { changeClub } from './settings';
  import { t } from './texts';

  /** The salon's name and its notice. */
  let { name, notice } = $state({ ...salon.visit.club });
</script>

<Form main button={t.save()} action={() => changeClub({ name, notice }).then(() => showSuccess(t.saved()))}>
  <Field label={t.name()} bind:value={name} required={false} maxlength={48} placeholder="Kahvehane" />
  <label><b>{t.notice()}</b><textarea class="field" rows="3" maxlength="600" bind:value={notice}></textarea></label>
  <p class="note">{t.noticeHint()}</p>
</Form>

<style>
  textarea {
    margin-top: 4px;
  }
</style>
