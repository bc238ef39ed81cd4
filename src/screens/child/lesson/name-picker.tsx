import { createMemo, createSignal, untrack, type JSX } from 'solid-js';
import { message } from '../../../core/message';
import { Refusal } from '../../../core/refusal';
import { enrolOne } from '../../../device/enrol';
import { guest } from '../../../device/preferences';
import { say } from '../../../language/say';
import { LONGEST_NAME, nameProblem, tidyName } from '../../../record/roster';
import type { Person } from '../../../record/slots';
import { takeFocus } from '../../../ui/focus';
import { Choice } from '../../../ui/form/choice';
import { Icon } from '../../../ui/icon';
import { ignoreSecondTap } from '../../../ui/second-tap';
import { createNameSearch } from '../../shared/name-search';
import { createTask, TaskStatus } from '../../shared/task';

interface NamePickerProps {
  readonly pupils: readonly Person[];
  /** It asks for this pupil's partner, and starts on their `usual` one. */
  readonly partnerOf?: Person;
  readonly usual?: Person;
  onPick(person: Person): Promise<void>;
}

/** A child taps their name, or types it and so becomes a pupil. */
export function NamePicker(props: NamePickerProps): JSX.Element {
  // Nobody is picked at first, or the next child would play under the last one's name.
  const [picked, setPicked] = createSignal(untrack(() => props.usual));
  const whose = (): { whose: string } => ({ whose: props.partnerOf ? 'partner' : 'own' });
  const [typed, setTyped] = createSignal('');
  const task = createTask();
  const search = createNameSearch(() => props.pupils, Infinity);
  const options = createMemo(() =>
    [...search.shown(), guest()].map((value) => ({
      value,
      label: value.name,
      picture: value.avatar,
    })),
  );
  const name = (): string => picked()?.name ?? tidyName(typed());

  function change(person: Person | undefined, text = ''): void {
    setPicked(person);
    setTyped(text);
    task.reset();
  }

  function submit(event: Event): void {
    event.preventDefault();
    const [person, text, { onPick }] = [picked(), name(), props];
    task.run(async () => onPick(person ?? (await personCalled(text))));
  }

  return (
    <form class="stack lesson-who" onSubmit={submit} ref={ignoreSecondTap}>
      <h2 ref={takeFocus}>
        {props.partnerOf ? say('join.whoWith', { name: props.partnerOf.name }) : say('join.who')}
      </h2>
      <search.Field />
      <Choice
        legend={say('join.yourName', whose())}
        quiet
        class="lesson-names"
        options={options()}
        value={picked()}
        onChange={change}
      />
      <label class="row">
        {props.pupils.length > 0 ? say('join.notHere', whose()) : say('join.typeName', whose())}
        <input
          class="field"
          autocomplete="off"
          autocapitalize="words"
          enterkeyhint="go"
          spellcheck={false}
          maxLength={LONGEST_NAME}
          value={typed()}
          onInput={({ currentTarget }) => change(undefined, currentTarget.value)}
        />
      </label>
      <div class="stack lesson-play">
        <TaskStatus task={task} />
        <button class="button green">
          <Icon name="play" />
          {name() ? say('join.playAs', { name: name(), ...whose() }) : say('common.play')}
        </button>
      </div>
    </form>
  );
}

async function personCalled(name: string): Promise<Person> {
  const problem = name ? nameProblem(name) : message('join.noName');
  if (problem) throw new Refusal(problem);
  return enrolOne(name);
}
