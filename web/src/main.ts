import '@fontsource-variable/figtree/wght.css';
import '@fontsource/caveat/600.css';
import '@fontsource/fraunces/600.css';
import { mount } from 'svelte';
import App from './app/App.svelte';
import './kit/tokens.css';

mount(App, { target: document.body });
