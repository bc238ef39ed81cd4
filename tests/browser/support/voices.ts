import type { Page } from '@playwright/test';

/** A headless browser has no voice. The first of these would send the text away. */
export function giveVoices() {
  const voices = [false, true].map((localService) => ({ lang: 'en-GB', localService }));
  const said = (window['said'] = []);
  // The real one takes only a real voice.
  Object.defineProperty(SpeechSynthesisUtterance.prototype, 'voice', {
    writable: true,
    value: null,
  });
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak: ({ text, voice }) => said.push(voice.localService ? text : 'sent away'),
  });
}

export const takeSaid = (page: Page) => page.evaluate<string[]>('said.splice(0)');
export const lastSaid = (page: Page) => page.evaluate<string>('said.at(-1)');
