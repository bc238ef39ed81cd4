import { For, onMount, Show, type JSX } from 'solid-js';
import { route } from '../../../device/route';
import { linkTo, rich } from '../../../language/rich';
import { say } from '../../../language/say';
import { catchFocus } from '../../../ui/focus';
import { Icon } from '../../../ui/icon';
import { Page } from '../../../ui/page';
import { LinkButtons } from '../../shared/link-buttons';
import { PinGate } from '../../shared/pin-gate';
import { waiting } from '../scan/waiting';
import './desk.css';
import './print.css';

const WHITEBOARD = [
  ['class-tug', 'flag', 'classTug.title'],
  ['help', 'lamp', 'help.showMe'],
] as const;

/** In the order of a teacher's week. */
const SECTIONS = [
  {
    title: 'desk.results',
    links: [
      ['report', 'chart', 'desk.report'],
      ['paper', 'print', 'paper.title'],
    ],
  },
  {
    title: 'desk.prepare',
    links: [
      ['class', 'people', 'desk.class'],
      ['plan', 'history', 'term.short'],
      ['sets', 'list', 'desk.questions'],
      ['lesson?make', 'qr', 'common.lesson'],
    ],
  },
  { title: 'desk.whiteboard', links: WHITEBOARD },
  {
    title: 'desk.device',
    links: [
      ['backup', 'download', 'common.backup'],
      ['pin', 'lock', 'desk.pin'],
    ],
  },
] as const;

/** A screen of the teacher's desk: behind the PIN, with the way to all the others. */
export function DeskPage(props: {
  title: string;
  back?: string;
  children: JSX.Element;
}): JSX.Element {
  return (
    <Page title={props.title} back={props.back} class="desk desk-sided">
      {/* Outside the gate, since neither needs the PIN. */}
      <div class="row desk-codes unprinted">
        <a class="button green" href="#/scan">
          <Icon name="qr" />
          {say('scan.title')}
        </a>
        <a class="button plain" href="#/send">
          <Icon name="share" />
          {say('moving.sendResults')}
        </a>
      </div>
      <PinGate whileLocked={<Whiteboard />}>
        <Sections />
        <div class="desk-body">
          <Show when={waiting().length > 0}>
            <p class="problem unprinted">{rich('scan.waiting', { link: linkTo('scan') })}</p>
          </Show>
          {props.children}
        </div>
      </PinGate>
    </Page>
  );
}

/** These need no PIN, which would otherwise be typed in front of the class. */
function Whiteboard(): JSX.Element {
  return (
    <div class="row">
      <LinkButtons links={WHITEBOARD} />
    </div>
  );
}

/** A column beside the page. On a narrow screen it is a strip, slid to where the teacher is. */
function Sections(): JSX.Element {
  function arrive(nav: HTMLElement): void {
    catchFocus(nav);
    onMount(() =>
      nav.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' }),
    );
  }
  return (
    <nav class="desk-nav desk-sections unprinted" aria-label={say('desk.title')} ref={arrive}>
      <For each={SECTIONS}>
        {({ title, links }) => (
          <div role="group" aria-label={say(title)}>
            <small aria-hidden="true">{say(title)}</small>
            <For each={links}>
              {([to, icon, name]) => (
                <a
                  href={`#/${to}`}
                  aria-current={to.split('?')[0] === route().name ? 'page' : undefined}
                >
                  <Icon name={icon} />
                  {say(name)}
                </a>
              )}
            </For>
          </div>
        )}
      </For>
    </nav>
  );
}
