import { createSignal, Show, untrack, type JSX } from 'solid-js';
import type { ClassView } from '../../../device/classes';
import { className, groupName } from '../../../language/class-names';
import { say } from '../../../language/say';
import type { Pupil } from '../../../record/roster';
import { Choice, Several, type Option } from '../../../ui/form/choice';
import { createNameSearch } from '../../shared/name-search';

const BY_NAME = -1;

interface WhoProps {
  readonly pupils: readonly Pupil[];
  readonly classes: readonly ClassView[];
  readonly chosen: readonly Pupil[];
  onChange(chosen: readonly Pupil[]): void;
}

/** Everyone, a class, a group, or any names. */
export function Who(props: WhoProps): JSX.Element {
  function lots(): { label: string; pupils: readonly Pupil[] }[] {
    const isSeveral = props.classes.length > 1;
    const ofClasses = props.classes.flatMap(({ schoolClass, pupils, groups }) => [
      ...(pupils.length < props.pupils.length ? [{ label: className(schoolClass), pupils }] : []),
      ...(groups.length > 1 ? groups : []).map(({ group, pupils: members }) => ({
        label: isSeveral
          ? say('paper.groupOf', { className: className(schoolClass), group: groupName(group) })
          : groupName(group),
        pupils: members,
      })),
    ]);
    const everyone = { label: say('report.everyone'), pupils: props.pupils };
    return [everyone, ...ofClasses].filter(({ pupils }) => pupils.length > 0);
  }
  const [lot, setLot] = createSignal(untrack(() => (props.chosen === props.pupils ? 0 : BY_NAME)));
  const options = (): Option<number>[] => [
    ...lots().map(({ label }, value) => ({ label, value })),
    { value: BY_NAME, label: say('paper.someone') },
  ];
  const search = createNameSearch(() => props.pupils, Infinity);
  const offered = (): Pupil[] =>
    props.pupils.filter((pupil) => props.chosen.includes(pupil) || search.shown().includes(pupil));
  function pick(value: number): void {
    setLot(value);
    props.onChange(lots()[value]?.pupils ?? props.chosen.slice(0, 1));
  }
  return (
    <>
      <Choice legend={say('paper.who')} options={options()} value={lot()} onChange={pick} />
      <Show when={lot() === BY_NAME}>
        <search.Field />
        <Several
          legend={say('paper.names')}
          quiet
          class="paper-names"
          options={offered().map((value) => ({ value, label: value.name }))}
          values={props.chosen}
          onChange={(chosen) => props.onChange(chosen)}
        />
      </Show>
    </>
  );
}
