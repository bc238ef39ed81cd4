import { createMemo, Show, untrack, type JSX } from 'solid-js';
import { rightCount } from '../../../answering/answering';
import { wholesIn } from '../../../core/numbers';
import { showSolution } from '../../../language/notation';
import { say } from '../../../language/say';
import { isMiss, type Answer } from '../../../maths/question';
import { isTaught, teach } from '../../../maths/teaching';
import type { ResultText } from '../../../play/frame/result';
import { SoloFrame, type Stone } from '../../../play/frame/solo';
import { ShowMeDialog } from '../../../play/help/show-me-dialog';
import type { MatchHost } from '../../../play/host';
import { playMatch } from '../../../play/match';
import { Icon } from '../../../ui/icon';
import {
  canAskForHelp,
  practiceRules,
  RUN_LENGTH,
  type HelpInput,
  type PracticeEvent,
  type PracticeState,
} from '../rules/practice';
import { praiseFor } from '../rules/praise';
import './practice.css';

function stoneOf(answer: Answer | undefined): Stone {
  if (!answer) return 'ahead';
  return answer.helped ? 'helped' : answer.right ? 'right' : 'mended';
}

export function PracticeView(props: { host: MatchHost; resumed?: PracticeState }): JSX.Element {
  const { host, resumed } = untrack(() => ({ ...props }));
  const [pupil] = host.contenders;
  if (!pupil) throw new Error('Practice needs a player.');
  const length = host.plan.leg?.length ?? RUN_LENGTH;
  const match = playMatch<PracticeState, HelpInput, PracticeEvent>(host, {
    rules: practiceRules(pupil.player, pupil.past?.wasMissed, length),
    resumed,
    play: 'turns',
    answeringOf: ({ side }) => side,
    outcomeOf: ({ side }) => ({ winners: [], scores: [rightCount(side)] }),
    // Or a reload after Show me would make the answer an unaided one.
    milestoneOf: ({ helping }) => helping,
  });
  match.onEvent(({ kind }) => kind === 'copied' && host.sounds.play('right'));

  const side = createMemo(() => match.state().side);
  const copying = createMemo(() => match.state().copying);
  const done = createMemo(() => side().answers.length - Number(copying()));
  const stones = createMemo(() =>
    wholesIn([0, length - 1]).map((at) => stoneOf(at < done() ? side().answers[at] : undefined)),
  );
  const latest = createMemo(() => side().question ?? side().answers.at(-1)?.question);
  const offersHelp = createMemo(() => {
    const question = latest();
    return question !== undefined && isTaught(question);
  });
  const helpedWith = createMemo(() => match.state().helping && !match.paused() && side().question);
  const taught = createMemo(() => {
    const question = helpedWith();
    return question && teach(question, pupil.past);
  });

  function wrongEntry(): string | undefined {
    const last = side().answers.at(-1);
    return copying() && last && !last.timedOut ? last.entry : undefined;
  }

  function status(): string {
    const { question, open, answers } = side();
    if (copying() && question) {
      const solution = showSolution(question);
      return say(question.kind === 'typed' ? 'practice.typeAnswer' : 'practice.pickAnswer', {
        solution,
      });
    }
    if (open || answers.length === 0)
      return say('match.questionOf', { number: done() + 1, total: length });
    return say(answers.at(-1)?.right ? 'practice.right' : 'practice.mended');
  }

  function result(): ResultText {
    const { answers } = side();
    const wentBadly = answers.filter(isMiss).length > length / 2;
    return {
      title: wentBadly ? say('practice.keptGoing') : undefined,
      message: say(praiseFor(answers)),
    };
  }

  return (
    <>
      <SoloFrame
        match={match}
        stones={stones()}
        status={status()}
        mends
        result={result}
        badge={
          <Show when={offersHelp()}>
            <button
              class="button plain practice-help"
              aria-disabled={!canAskForHelp(match.state()) || match.paused()}
              onClick={({ currentTarget }) => {
                // Focus would come back here, and turn the next Enter into more help.
                currentTarget.blur();
                match.send({ kind: 'help' });
              }}
            >
              <Icon name="lamp" />
              {say('help.showMe')}
            </button>
          </Show>
        }
      />
      <Show when={taught()} keyed>
        {(open) => (
          <ShowMeDialog
            taught={open}
            entry={wrongEntry()}
            readAloud={pupil?.readAloud}
            onEnd={(ending) => match.send({ kind: 'help-ended', ending })}
          />
        )}
      </Show>
    </>
  );
}
