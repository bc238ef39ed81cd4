import { createResource, Show, type JSX } from 'solid-js';
import { loadSummary, projected } from '../../../device/load-summary';
import { loadOwnQuestions } from '../../../device/own-questions';
import { guest, who } from '../../../device/preferences';
import { record } from '../../../device/record';
import { rich } from '../../../language/rich';
import { say } from '../../../language/say';
import { CHECKS } from '../../../learning/progress/checks';
import { masteryOf } from '../../../learning/progress/mastery';
import type { Summary } from '../../../learning/progress/summary';
import { readRoster } from '../../../record/roster';
import { Picture } from '../../../ui/icon';
import { Page } from '../../../ui/page';
import { CheckScores } from '../../shared/check-scores';
import { LinkButtons } from '../../shared/link-buttons';
import { Facts } from './facts';
import { Next } from './next';
import { Plots } from './plots';
import './progress.css';
import { Skills } from './skills';

export default function ProgressScreen(): JSX.Element {
  const [ids] = createResource(
    () => who().id,
    async (id) => (await readRoster(record)).byId.get(id)?.ids ?? guest().ids,
  );
  const [summary] = createResource(ids, async (theirs) => {
    const [loaded, own] = await Promise.all([loadSummary(theirs), loadOwnQuestions()]);
    return { ...loaded, own };
  });
  // Once the rest is there, which they must not hold up.
  const [checks] = createResource(
    () => summary() && ids(),
    (own) => projected(CHECKS, own),
  );

  return (
    <Page title={say('common.progress')} class="progress">
      <section class="card progress-who">
        <Picture name={who().avatar} />
        <h2>
          <bdi>{who().name}</bdi>
        </h2>
        <Show when={!summary.loading && summary()} keyed>
          {(loaded) => <Totals summary={loaded} />}
        </Show>
        <nav class="row" aria-label={say('common.more')}>
          <LinkButtons
            links={[
              ['history', 'history', 'common.history'],
              ['pupils', 'people', 'common.changePlayer'],
            ]}
          />
        </nav>
      </section>
      <Show
        when={!summary.loading && summary()}
        keyed
        fallback={
          <p class="card" role="status">
            {say('progress.loading')}
          </p>
        }
      >
        {({ model, days, own }) => (
          <div class="progress-cards" data-testid="progress">
            <Next model={model} own={own} />
            <Skills model={model} />
            <Facts model={model} />
            <Show when={days.size > 0}>
              <Plots days={days} />
            </Show>
            <CheckScores checks={(!checks.loading && checks()) || []} />
          </div>
        )}
      </Show>
    </Page>
  );
}

function Totals(props: { summary: Summary }): JSX.Element {
  const fluent = (): number =>
    [...props.summary.model.facts.values()].filter(({ tally }) => masteryOf(tally) === 'fluent')
      .length;
  return (
    <ul class="progress-totals">
      <li>
        {rich('progress.tried', {
          count: props.summary.model.answered + props.summary.model.helped,
        })}
      </li>
      <li>{rich('progress.days', { count: props.summary.days.size })}</li>
      <li>{rich('progress.fluent', { count: fluent() })}</li>
    </ul>
  );
}
