import { createResource, For, Show, type JSX } from 'solid-js';
import { classBundle, pupilBundle } from '../../../device/bundles';
import { readClasses, type ClassView } from '../../../device/classes';
import { tabletClass } from '../../../device/preferences';
import { record } from '../../../device/record';
import { go, route } from '../../../device/route';
import { thisDevice } from '../../../device/this-device';
import { className } from '../../../language/class-names';
import { listed } from '../../../language/formats';
import { say } from '../../../language/say';
import { readRoster } from '../../../record/roster';
import { Page } from '../../../ui/page';
import { NameTiles } from '../../shared/name-tiles';
import { PinGate } from '../../shared/pin-gate';
import '../desk/desk.css';
import { NewResults } from './new-results';
import './send.css';
import { createSending, SendingView } from './sending';

const KINDS = [
  ['', 'send.results'],
  ['class', 'send.class'],
  ['pupil', 'send.pupil'],
] as const;

/** New results show at once. All else is behind the PIN: a class holds it, and a file can be read. */
export default function SendScreen(): JSX.Element {
  const { params } = route();
  const kind = ['class', 'pupil'].find((one) => params.has(one)) ?? '';
  const nav = (): JSX.Element => (
    <nav class="desk-nav" aria-label={say('send.what')}>
      <For each={KINDS}>
        {([to, name]) => (
          <a href={`#/send${to && `?${to}`}`} aria-current={to === kind ? 'page' : undefined}>
            {say(name)}
          </a>
        )}
      </For>
    </nav>
  );
  return (
    <Page title={say('send.title')} class="desk send">
      <Show when={kind} fallback={<NewResults nav={nav} />}>
        <PinGate>
          {nav()}
          <Show when={kind === 'class'} fallback={<OnePupil id={params.get('pupil') ?? ''} />}>
            <TheClass id={params.get('class') || undefined} />
          </Show>
        </PinGate>
      </Show>
    </Page>
  );
}

function TheClass(props: { id: string | undefined }): JSX.Element {
  const sending = createSending((pause) => classBundle(thisDevice(), pause, props.id));
  const [classes] = createResource(() => readClasses(thisDevice()));
  const view = (): ClassView | undefined =>
    classes()?.find(({ schoolClass }) => schoolClass.id === (props.id ?? tabletClass())) ??
    classes()?.[0];
  const isEmpty = (): boolean => view()?.pupils.length === 0;
  return (
    <SendingView sending={sending}>
      <Show when={view()} fallback={<h2>{say('send.class')}</h2>}>
        {(one) => <h2>{className(one().schoolClass)}</h2>}
      </Show>
      <p>{say('send.classHow')}</p>
      <Show when={view()}>
        <p classList={{ problem: isEmpty() }}>
          {say(isEmpty() ? 'turn.emptyClass' : 'send.hands')}
        </p>
        <ol class="send-hands">
          <For each={view()?.tablets}>
            {({ number, pupils }) => (
              <li value={number}>{listed(pupils.map(({ name }) => name))}</li>
            )}
          </For>
        </ol>
      </Show>
    </SendingView>
  );
}

function OnePupil(props: { id: string }): JSX.Element {
  const [roster] = createResource(() => readRoster(record));
  function Chosen(): JSX.Element {
    const sending = createSending((pause) => pupilBundle(thisDevice(), props.id, pause));
    return (
      <SendingView sending={sending}>
        <h2>{roster()?.byId.get(props.id)?.name ?? say('send.pupil')}</h2>
        <Show when={sending.bundle()}>
          {(bundle) => <p>{say('send.pupilHow', { answers: bundle().answers })}</p>}
        </Show>
      </SendingView>
    );
  }
  return (
    <Show when={!props.id} fallback={<Chosen />}>
      <section class="card stack">
        <h2>{say('send.whom')}</h2>
        <Show when={roster()?.pupils.length !== 0} fallback={<p>{say('send.nobody')}</p>}>
          <NameTiles
            pupils={roster()?.pupils ?? []}
            onPick={({ id }) => go(`send?pupil=${encodeURIComponent(id)}`)}
          />
        </Show>
      </section>
    </Show>
  );
}
