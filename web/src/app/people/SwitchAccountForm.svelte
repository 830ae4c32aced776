<script lang="ts">
  import type { Snippet } from 'svelte';
  import { refreshVisit, salon } from '../salon.svelte';
  import GuestWarning from './GuestWarning.svelte';
  import Form from './Form.svelte';

  interface Props {
    button: string;
    action: () => Promise<unknown>;
    /** The id of who will be signed in, where that is known. */
    to?: string;
    main?: boolean;
    children?: Snippet;
  }
  /** A form after which this browser is somebody else's, or nobody's. A guest who would be lost by it is warned. */
  const { button, action, to, main, children }: Props = $props();
  const { me } = $derived(salon.visit);
  let warning = $state(false);

  const submit = async () => (me && !me.member && me.id !== to ? (warning = true) : action());
</script>

<Form {button} {main} action={submit}>{@render children?.()}</Form>
{#if warning}<GuestWarning action={() => action().then(refreshVisit)} onclose={() => (warning = false)} />{/if}
