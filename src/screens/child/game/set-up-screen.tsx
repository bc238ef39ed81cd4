import { createSignal, For, Show, type JSX } from 'solid-js';
import type { Message } from '../../../core/message';
import { listed } from '../../../language/formats';
import { blurbOf } from '../../../language/england';
import { gameName } from '../../../language/names';
import { linkTo, rich } from '../../../language/rich';
import { say } from '../../../language/say';
import { topicName } from '../../../language/topic-name';
import { asksTopic, isLive } from '../../../lessons/game';
import { isPerson, skillsOf, whyNot } from '../../../lessons/seating';
import { MINE } from '../../../maths/topics';
import type { GameParts } from '../../../play/game-view';
import type { Person } from '../../../record/slots';
import { Choice, type Option } from '../../../ui/form/choice';
import { Toggle } from '../../../ui/form/toggle';
import { Icon, Picture } from '../../../ui/icon';
import { Page } from '../../../ui/page';
import GoOn from '../../shared/go-on';
import { TimerChoice } from '../../shared/timer-choice';
import { TopicPicker } from '../../shared/topic-picker';
import { GameSettings } from './game-settings';
import { nameOf } from './occupants';
import { Seats } from './seats';
import type { SetUp } from './set-up';
import './set-up.css';
import { YearQuestion } from './year-question';

interface SetUpScreenProps extends Pick<GameParts<unknown>, 'bellNote'> {
  readonly setUp: SetUp;
  readonly pupils: readonly Person[];
  readonly sets: readonly string[];
  readonly problems: readonly Message[];
  onStart(): void;
}

export function SetUpScreen(props: SetUpScreenProps): JSX.Element {
  const people = (): Option<number>[] =>
    props.setUp.occupants().flatMap((occupant, value) => {
      if (!isPerson(occupant)) return [];
      const note = topicName(props.setUp.topic(value));
      return { value, label: nameOf(occupant.person, value), note };
    });
  function names(): string[] {
    const own = props.setUp
      .occupants()
      .filter(isPerson)
      .map(({ person }) => person.name);
    // Two guests are told apart by their colours.
    return new Set(own).size < own.length ? people().map(({ label }) => label) : own;
  }
  const [picked, setPicked] = createSignal(0);
  const side = (): number => (people().some(({ value }) => value === picked()) ? picked() : 0);
  const timer = (): number | null => props.setUp.settings(side()).timer;
  const live = (): boolean => isLive(props.setUp.game, props.setUp.settings());
  /** Why the level that was chosen has given way to another. */
  function displaced(): Message | undefined {
    const { game } = props.setUp;
    const { level, quickLevel } = props.setUp.settings(side());
    return whyNot(game, game.settings.includes('play') ? level : quickLevel, live());
  }
  function pupilOnMine(): string | undefined {
    const occupant = props.setUp.occupants()[side()];
    const isOnMine = props.setUp.topic(side()).level === MINE;
    return isOnMine && occupant && isPerson(occupant) ? occupant.person.id : undefined;
  }
  const hasTopic = (): boolean => asksTopic(props.setUp.game, props.setUp.settings());
  const blocked = (): boolean =>
    props.setUp.isCramped() && !props.setUp.game.settings.includes('play');

  return (
    <Page title={gameName(props.setUp.game)} class="set-up">
      <For each={props.problems}>
        {(problem) => (
          <p class="problem" role="alert">
            {say(problem)}
          </p>
        )}
      </For>
      <GoOn game={props.setUp.game.id} />
      <div class="columns">
        <section class="card stack">
          <div class="set-up-blurb">
            <Picture name={`game-${props.setUp.game.id}`} />
            <p>{blurbOf(props.setUp.game)}</p>
          </div>
          <h2>{say('setUp.who')}</h2>
          <Seats setUp={props.setUp} pupils={props.pupils} />
          <fieldset class="stack set-up-options" disabled={props.setUp.isFixed('level')}>
            <GameSettings setUp={props.setUp} bellNote={props.bellNote} />
          </fieldset>
          <Show when={props.setUp.game.drills}>
            <Toggle
              label={say('sprint.name')}
              note={say('sprint.note')}
              on={props.setUp.isSprint()}
              onChange={(on) => props.setUp.setSprint(on)}
            />
          </Show>
          <Show when={props.setUp.isCramped()}>
            <p class="problem" role="alert">
              {blocked()
                ? rich('setUp.crampedBlocked', { link: linkTo('tug?rival=friend&play=turns') })
                : say('setUp.cramped')}
            </p>
          </Show>
        </section>
        <Show when={hasTopic()}>
          <section class="card stack">
            <h2>{say('setUp.which')}</h2>
            <Show when={displaced()}>
              {(why) => (
                <p class="note" role="status">
                  {say(why())}
                </p>
              )}
            </Show>
            <Show
              when={!props.setUp.isFixed('level')}
              fallback={
                <p>
                  {rich('setUp.byLesson', {
                    topic: topicName(props.setUp.topic(0)),
                    link: linkTo('lesson'),
                  })}
                </p>
              }
            >
              <Show when={people().length > 1}>
                <Choice
                  legend={say('setUp.for')}
                  options={people()}
                  value={side()}
                  onChange={setPicked}
                />
              </Show>
              <Show when={props.setUp.isLevelQuickened(side())}>
                <p class="note" role="status">
                  {say('setUp.quickened')}
                </p>
              </Show>
              <TopicPicker
                topic={props.setUp.topic(side())}
                skills={skillsOf(props.setUp.game, live())}
                sets={props.sets}
                onChange={(topic) => props.setUp.changeTopic(topic, side())}
              />
            </Show>
            <Show when={pupilOnMine()}>{(pupil) => <YearQuestion pupil={pupil()} />}</Show>
            <Show when={!props.setUp.isFixed('level') && !props.setUp.isSprint()}>
              <TimerChoice
                level={props.setUp.topic(side()).level}
                value={timer()}
                onChange={(seconds) => props.setUp.change({ timer: seconds }, side())}
              />
            </Show>
          </section>
        </Show>
      </div>
      <div class="set-up-foot" classList={{ 'is-aside': hasTopic() }}>
        <Show when={props.pupils.length > 1}>
          <p data-testid="playing">{say('setUp.playingAs', { names: listed(names(), 'and') })}</p>
        </Show>
        <button
          class="button green display set-up-start"
          disabled={blocked()}
          onClick={() => props.onStart()}
        >
          <Icon name="play" />
          {say('setUp.start')}
        </button>
      </div>
    </Page>
  );
}
