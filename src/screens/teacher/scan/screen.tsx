import { createEffect, createResource, createSignal, Show, untrack, type JSX } from 'solid-js';
import { COLLECTED, collectedAfter, type Tablet } from '../../../backup/bundles/collected';
import { rollOf, type Awaited } from '../../../backup/bundles/roll';
import { isOwnTeachers } from '../../../backup/class-pack';
import { needsNoAsking } from '../../../backup/joining';
import { settleMerge } from '../../../backup/settle';
import { attempt } from '../../../core/attempt';
import { readClasses } from '../../../device/classes';
import { PIN } from '../../../device/pin';
import { tabletClass } from '../../../device/preferences';
import { go } from '../../../device/route';
import { watchStillHere } from '../../../device/still-here';
import { slots } from '../../../device/slots';
import { thisDevice } from '../../../device/this-device';
import { say } from '../../../language/say';
import { openBackups } from '../../../platform/files/backup-file';
import { stepOf } from '../../../platform/job';
import { Icon } from '../../../ui/icon';
import { Page } from '../../../ui/page';
import { PinGate } from '../../shared/pin-gate';
import { createTask, TaskStatus } from '../../shared/task';
import { MergeReview } from '../backup/merge-review';
import '../desk/desk.css';
import { FileButton } from '../desk/file-button';
import { createCollecting } from './collecting';
import { createReader } from './reader';
import './scan.css';
import { TabletCount, Unfinished } from './tablets';
import { Viewfinder } from './viewfinder';

/** Anyone may look through the camera. Merging affects others, so it is behind the PIN. */
export default function ScanScreen(): JSX.Element {
  const [stored, { refetch }] = createResource(async () => ({
    pin: await slots.read(PIN),
    tablets: (await slots.read(COLLECTED)) ?? [],
    // A tablet waits for none of its fellows.
    classes: tabletClass() ? [] : await readClasses(thisDevice()),
  }));
  const [lesson, setLesson] = createSignal<string>();
  const isStillHere = watchStillHere();
  const collecting = createCollecting({
    onMerged(backups) {
      if (!isStillHere()) return;
      const hasJoined =
        tabletClass() && backups.every(({ kind, opensOn }) => kind === 'class-pack' && opensOn);
      if (hasJoined) go();
      else void refetch();
    },
    onDropped: () => reader.forget(),
  });
  const { merging, waiting } = collecting;
  const reader = createReader({
    onBundle: (backup) => collecting.add(backup),
    // A lesson's code on the board behind must not carry off a teacher who is collecting.
    onLesson: (code, isAlone) =>
      isAlone && waiting().length === 0 ? go(`lesson?code=${code}`) : setLesson(code),
  });
  const tablets = (): Tablet[] =>
    collectedAfter(stored()?.tablets ?? [], waiting(), thisDevice().device);

  function roll(): Awaited[] {
    const dealt = (stored()?.classes ?? []).map(({ schoolClass, tablets: hands }) => ({
      id: schoolClass.id,
      numbers: hands.map(({ number }) => number),
    }));
    return rollOf(dealt, tablets(), collecting.tablets());
  }

  // Ten tablets would be ten taps on Merge, with nothing to decide. One that fails is not retried.
  let hasTried = false;
  createEffect(() => {
    const [survey, known] = [merging.offer()?.opened.survey, stored()];
    if (!survey || !known || hasTried || merging.task.isBusy()) return;
    const { value: settled } = attempt(settleMerge, survey, {});
    hasTried = !!settled && needsNoAsking(survey, settled, known.pin);
    if (hasTried) untrack(() => merging.merge({}));
  });

  function needsPin(): boolean {
    const { survey, otherwise = survey } = merging.offer()?.opened ?? {};
    const surveys = survey && otherwise ? [survey, otherwise] : [];
    return waiting().length > 0 && !isOwnTeachers(waiting(), surveys, stored()?.pin);
  }

  const review = (): JSX.Element => (
    <MergeReview merging={merging} dropLabel={say('scan.discard')} />
  );

  const opening = createTask();
  function open(files: File[]): void {
    opening.run(async (job) => {
      const backups = await openBackups(files, stepOf(job, 'job.reading'));
      backups.forEach((backup, at) => collecting.add(backup, files[at]?.name));
    });
  }

  return (
    <Page title={say('scan.title')} class="desk">
      <div class="scan-columns">
        <Viewfinder reader={reader}>
          <TabletCount roll={roll()} classes={stored()?.classes ?? []} />
        </Viewfinder>
        <section class="card stack">
          <Show when={reader.fault()}>
            {(reason) => (
              <p class="problem" role="alert" data-testid="scan-problem">
                {say(reason())}
              </p>
            )}
          </Show>
          <Show when={lesson()}>
            <a class="button" href={`#/lesson?code=${lesson()}`}>
              <Icon name="qr" />
              {say('scan.joinLesson')}
            </a>
          </Show>
          <Show when={needsPin()} fallback={review()}>
            <PinGate
              reason={say('scan.pinToMerge')}
              whileLocked={
                <button class="button plain" onClick={() => merging.drop()}>
                  {say('scan.discard')}
                </button>
              }
            >
              {review()}
            </PinGate>
          </Show>
          <Show when={waiting().length > 0 && !merging.offer() && merging.task.failure()}>
            <button class="button" onClick={() => collecting.compareAgain()}>
              {say('scan.previewAgain')}
            </button>
          </Show>
          <Show when={waiting().length === 0}>
            <Unfinished all={tablets()} roll={roll()} onChange={refetch} />
          </Show>
          <p>{say('scan.how')}</p>
          <p class="note">{say('scan.noPicture')}</p>
          <FileButton label={say('scan.openFile')} testId="backup-files" multiple onPick={open} />
          <TaskStatus task={opening} failureId="import-problem" />
        </section>
      </div>
    </Page>
  );
}
