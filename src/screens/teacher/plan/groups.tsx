import { createSignal, Show, type JSX } from 'solid-js';
import { refusal } from '../../../core/refusal';
import { loadSummary } from '../../../device/load-summary';
import { groupName } from '../../../language/class-names';
import { say } from '../../../language/say';
import { ranked } from '../../../learning/model/ranking';
import {
  moved,
  regrouped,
  withGroup,
  withGroupName,
  withoutGroup,
  withoutMembers,
} from '../../../lessons/classes/members';
import { GROUP_IDS, LONGEST_TITLE, type Member } from '../../../lessons/classes/school-class';
import { tidyName, type Pupil } from '../../../record/roster';
import { Icon } from '../../../ui/icon';
import { createTask, TaskStatus } from '../../shared/task';
import { Bins, type Bin } from './bins';
import type { PartProps } from './part';

export function Groups(props: PartProps & { unplaced: readonly Pupil[] }): JSX.Element {
  const task = createTask();
  const [before, setBefore] = createSignal<readonly Member[]>();
  const [isEditing, setEditing] = createSignal(false);
  const bins = (): Bin[] => [
    ...props.view.groups.map(({ group, pupils }) => ({
      name: groupName(group),
      pupils,
      take: (ids: readonly string[]) => props.change((one) => moved(one, ids, { group: group.id })),
    })),
    ...(props.unplaced.length > 0 || isEditing() ? [outside()] : []),
  ];
  const outside = (): Bin => ({
    name: say('term.inNoClass'),
    pupils: props.unplaced,
    take: (ids) => props.change((one) => withoutMembers(one, ids)),
  });

  function suggest(): void {
    const { pupils, placed, groups } = props.view;
    const change = props.change;
    task.run(async () => {
      const models = await Promise.all(
        pupils.map(async ({ id, ids }) => [id, (await loadSummary(ids)).model] as const),
      );
      const order = ranked(new Map(models));
      if (order.length < groups.length) throw refusal('term.tooFewResults');
      // A second tap must not make the suggestion itself what Undo goes back to.
      setBefore(
        (kept) => kept ?? placed.map(({ pupil, member }) => ({ ...member, pupil: pupil.id })),
      );
      change((one) => regrouped(one, order));
      const first = groups[0] ? groupName(groups[0].group) : '';
      return say('term.suggested', { first, others: pupils.length - order.length });
    });
  }

  function undo(members: readonly Member[]): void {
    props.change((one) => ({
      ...one,
      members: one.members.map((member) => {
        const { group } = members.find(({ pupil }) => pupil === member.pupil) ?? member;
        return { ...member, group };
      }),
    }));
    setBefore();
    task.reset();
  }

  function heading(at: number): JSX.Element {
    const group = props.view.groups[at]?.group;
    if (!group || !isEditing()) return undefined;
    return (
      <div class="row plan-rename">
        <input
          class="field"
          aria-label={say('term.groupName')}
          maxLength={LONGEST_TITLE}
          value={groupName(group)}
          onChange={({ currentTarget: { value } }) =>
            props.change((one) => withGroupName(one, group.id, tidyName(value)))
          }
        />
        <button
          class="button plain"
          aria-label={say('term.removeGroup', { name: groupName(group) })}
          disabled={props.view.groups.length === 1}
          onClick={({ detail }) => detail < 2 && props.change((one) => withoutGroup(one, group.id))}
        >
          <Icon name="trash" />
        </button>
      </div>
    );
  }

  return (
    <section class="card stack">
      <h2>{say('term.groups')}</h2>
      <p class="note">{say('term.groupsHow')}</p>
      <Bins bins={bins()} testId="group" heading={heading} />
      <div class="row">
        <button class="button plain" disabled={props.view.groups.length < 2} onClick={suggest}>
          <Icon name="chart" />
          {say('term.suggest')}
        </button>
        <button
          class="button plain"
          disabled={props.view.groups.length >= GROUP_IDS.length}
          onClick={({ detail }) => detail < 2 && props.change(withGroup)}
        >
          <Icon name="plus" />
          {say('term.addGroup')}
        </button>
        <button
          class="button plain"
          aria-pressed={isEditing()}
          onClick={() => setEditing(!isEditing())}
        >
          <Icon name={isEditing() ? 'check' : 'pencil'} />
          {say('term.editGroups')}
        </button>
        <Show when={before()}>
          {(members) => (
            <button class="button orange" onClick={() => undo(members())}>
              {say('term.undoSuggestion')}
            </button>
          )}
        </Show>
      </div>
      <TaskStatus task={task} />
    </section>
  );
}
