import { For, type JSX } from 'solid-js';
import { dateInWords } from '../../../language/dates';
import { rich } from '../../../language/rich';
import { say } from '../../../language/say';
import { art } from '../../../ui/art';
import type { Profile } from './profile';
import { Sheet } from './sheet';
import './certificate.css';

const STAR =
  'M48 7 62.1 32.6 90.8 38.1 70.8 59.4 74.5 88.4 48 76 21.5 88.4 25.2 59.4 5.2 38.1 33.9 32.6Z';

/** In outline, to be coloured in. */
function Star(): JSX.Element {
  return (
    <svg viewBox="0 0 96 96" aria-hidden="true">
      <path d={STAR} />
    </svg>
  );
}

/** It counts only what the child has: no zero is printed. */
export function Certificate(props: { profile: Profile; reason: string }): JSX.Element {
  function feats(): (readonly ['stars' | 'fluent' | 'right' | 'days', number])[] {
    const { row, growth } = props.profile;
    const { stars = 0, fluent = 0 } = growth.days.at(-1) ?? {};
    const all = [
      ['stars', stars],
      ['fluent', fluent],
      ['right', row.right],
      ['days', row.days.size],
    ] as const;
    return all.filter(([, count]) => count > 0);
  }
  return (
    <Sheet kind="certificate" to={props.profile}>
      <div class="certificate-stars">
        <Star />
        <Star />
        <img src={art(props.profile.pupil.avatar)} alt="" />
        <Star />
        <Star />
      </div>
      <h2>{say('certificate.title')}</h2>
      <p>{say('certificate.for')}</p>
      <p class="certificate-name">
        <bdi>{props.profile.pupil.name}</bdi>
      </p>
      <p dir="auto">{props.reason.trim() || say('certificate.reason')}</p>
      <ul>
        <For each={feats()}>
          {([feat, count]) => <li>{rich(`certificate.${feat}`, { count })}</li>}
        </For>
      </ul>
      <footer>
        <p>
          <span>{dateInWords(Date.now())}</span>
          <small>{say('worksheet.date')}</small>
        </p>
        <p>
          <span />
          <small>{say('certificate.teacher')}</small>
        </p>
      </footer>
    </Sheet>
  );
}
