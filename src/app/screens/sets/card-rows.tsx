import { For, Show, type JSX } from 'solid-js';
import type { Card } from '../../../exchange/question-sets';
import { showNumber } from '../../../maths/expression';
import { Icon } from '../../../ui/icon';
import { Rows } from '../../desk/list-parts';

function partsOf(card: Card): { right: string[]; wrong: string[] } {
  if ('answer' in card) return { right: [showNumber(card.answer)], wrong: [] };
  return {
    right: card.choices.filter((_, index) => card.right.includes(index)),
    wrong: card.choices.filter((_, index) => !card.right.includes(index)),
  };
}

export function CardRows(props: { cards: readonly Card[]; testId?: string }): JSX.Element {
  return (
    <Rows label="Questions and answers" class="set-cards" items={props.cards}>
      {(card) => {
        const { right, wrong } = partsOf(card);
        return (
          <li data-testid={props.testId} data-answer={right.join(' or ').replace(/−/g, '-')}>
            <span>{card.text}</span>{' '}
            <span class="set-answers">
              <For each={right}>
                {(answer) => (
                  <b>
                    <Show when={wrong.length > 0}>
                      <Icon name="check" />
                    </Show>
                    {answer}{' '}
                  </b>
                )}
              </For>
              <For each={wrong}>
                {(answer) => (
                  <span>
                    <span class="unseen">not </span>
                    {answer}{' '}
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
