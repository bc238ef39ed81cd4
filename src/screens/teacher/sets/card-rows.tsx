import { For, Show, type JSX } from 'solid-js';
import { showMaths, showQuestion } from '../../../language/notation';
import { rich } from '../../../language/rich';
import { say } from '../../../language/say';
import type { Card } from '../../../lists/question-sets';
import { questionOf } from '../../../lists/set-questions';
import { plainTextOf, readSum } from '../../../maths/plain-text';
import { Icon } from '../../../ui/icon';
import { Maths } from '../../../ui/maths';
import { Rows } from '../desk/rows';
import { answersOf } from './card-text';

/** A choice that is no number or sum stays in the teacher's words. */
function plainly(answer: string): string {
  const sum = readSum(answer);
  return sum === undefined ? answer.replace(/−/g, '-') : plainTextOf(sum);
}

export function CardRows(props: { cards: readonly Card[]; testId?: string }): JSX.Element {
  return (
    <Rows label={say('sets.cards')} class="set-cards" items={props.cards}>
      {(card) => {
        const { right, wrong } = answersOf(card);
        return (
          <li data-testid={props.testId} data-answer={right.map(plainly).join(' or ')}>
            <Maths text={showQuestion(questionOf(card))} />{' '}
            <span class="set-answers">
              <For each={right}>
                {(answer) => (
                  <b>
                    <Show when={wrong.length > 0}>
                      <Icon name="check" />
                    </Show>
                    <Maths text={showMaths(answer)} />{' '}
                  </b>
                )}
              </For>
              <For each={wrong}>
                {(answer) => (
                  <span>
                    {rich('sets.wrongChoice', {
                      answer: showMaths(answer),
                      unseen: (words) => <span class="unseen">{words}</span>,
                      shown: () => <Maths text={showMaths(answer)} />,
                    })}{' '}
                  </span>
                )}
              </For>
            </span>
          </li>
        );
      }}
    </Rows>
  );
}
