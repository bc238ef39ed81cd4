import { render } from 'solid-js/web';
import '../ui/styles/tokens.css';
import '../ui/styles/base.css';
import { onInstallOffer } from '../platform/install';
import { App } from './app';
import { setInstallOffer } from './offline';
import { loadPreferences } from './preferences';

/** Safari can leave a database request unanswered. Home then opens with the defaults. */
const PATIENCE_MS = 3000;

onInstallOffer((install) => setInstallOffer(() => install));

void Promise.race([
  loadPreferences(),
  new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
]).then(() => render(App, document.body));
