import '@fontsource-variable/figtree/wght.css';
import '@fontsource/caveat/600.css';
import '@fontsource/fraunces/600.css';
import './kit/fonts/cuts.css';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { becomeInstallable } from './app/device.svelte';
import './kit/tokens.css';

becomeInstallable();
mount(App, { target: document.body });
