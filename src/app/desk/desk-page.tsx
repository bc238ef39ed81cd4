import { For, type JSX } from 'solid-js';
import { Icon } from '../../ui/icon';
import { Page } from '../page';
import { route } from '../route';
import './desk.css';
import { catchFocus } from './focus';
import { PinGate } from './pin-gate';
import './print.css';

const PLACES = [
  ['report', 'chart', 'Report'],
  ['lesson?make', 'qr', 'Lesson'],
  ['class', 'people', 'Class'],
  ['sets', 'list', 'Questions'],
  ['backup', 'download', 'Backup'],
  ['pin', 'lock', 'PIN'],
] as const;

/** A screen of the teacher's desk: behind the PIN, with the way to all the others. */
export function DeskPage(props: { title: string; children: JSX.Element }): JSX.Element {
  return (
    <Page title={props.title} class="desk">
      <PinGate>
        <nav class="desk-nav unprinted" aria-label="Teacher’s desk" ref={catchFocus}>
          <For each={PLACES}>
            {([to, icon, name]) => (
              <a href={`#/${to}`} aria-current={to.startsWith(route().name) ? 'page' : undefined}>
                <Icon name={icon} />
                {name}
              </a>
            )}
          </For>
        </nav>
        {props.children}
      </PinGate>
    </Page>
  );
}
