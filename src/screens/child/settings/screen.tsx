import { Show, type JSX } from 'solid-js';
import { choose, lesson, settings, who } from '../../../device/preferences';
import { linkTo, rich } from '../../../language/rich';
import { say } from '../../../language/say';
import type { Settings } from '../../../lessons/settings';
import { hasVoice } from '../../../platform/speech';
import { Choice } from '../../../ui/form/choice';
import { Toggle } from '../../../ui/form/toggle';
import { calm } from '../../../ui/look';
import { Page } from '../../../ui/page';
import { LinkButtons } from '../../shared/link-buttons';
import { bellLabel, themeOptions, timerOptions } from '../../shared/options';
import { LanguageSettings } from './language';

const isFixed = (name: keyof Settings): boolean => name in (lesson()?.choices ?? {});
const unless = <T,>(name: keyof Settings, options: readonly T[]): T[] =>
  options.map((option) => ({ ...option, disabled: isFixed(name) }));

export default function SettingsScreen(): JSX.Element {
  return (
    <Page title={say('common.settings')}>
      <p class="card">
        {rich('settings.whose', { name: who().name, link: linkTo('pupils') })}
        <Show when={lesson()}>
          <br />
          {rich('settings.setByLesson', { link: linkTo('lesson') })}
        </Show>
      </p>
      <div class="columns">
        <section class="card stack">
          <h2>{say('settings.playing')}</h2>
          <Choice
            legend={say('setUp.timer')}
            options={unless('timer', timerOptions(settings().timer))}
            value={settings().timer}
            onChange={(timer) => void choose({ timer })}
          />
          <Toggle
            label={say('topic.noNegatives')}
            note={say('settings.noNegativesNote')}
            on={!settings().negatives}
            disabled={isFixed('negatives')}
            onChange={(none) => void choose({ negatives: !none })}
          />
          <Toggle
            label={bellLabel()}
            note={say(settings().timer === null ? 'settings.bellUntimed' : 'setUp.bellNote')}
            on={settings().bell}
            disabled={isFixed('bell')}
            onChange={(bell) => void choose({ bell })}
          />
        </section>
        <section class="card stack">
          <h2>{say('settings.lookAndSound')}</h2>
          <Choice
            legend={say('setUp.theme')}
            options={unless('theme', themeOptions())}
            value={settings().theme}
            onChange={(theme) => void choose({ theme })}
          />
          <Toggle
            label={say('settings.calm')}
            note={say('settings.calmNote')}
            on={calm()}
            disabled={lesson()?.choices.calm === true}
            onChange={(on) => void choose({ calm: on })}
          />
          <Toggle
            label={say('settings.effects')}
            on={settings().effects}
            onChange={(effects) => void choose({ effects })}
          />
          <Toggle
            label={say('settings.ambience')}
            note={say('settings.ambienceNote')}
            on={settings().ambience}
            onChange={(ambience) => void choose({ ambience })}
          />
          <Choice
            legend={say('settings.readAloud')}
            options={[
              { value: null, label: say('kind.first') },
              { value: true, label: say('settings.readAll') },
              { value: false, label: say('settings.readNone') },
            ]}
            value={settings().readAloud}
            onChange={(readAloud) => void choose({ readAloud })}
          />
          <Show when={!hasVoice()}>
            <p class="note">{say('settings.noVoice')}</p>
          </Show>
        </section>
      </div>
      <LanguageSettings />
      <nav class="row" aria-label={say('settings.device')}>
        <LinkButtons
          links={[
            ['install', 'install', 'settings.install'],
            ['backup', 'download', 'common.backup'],
            ['licences', 'list', 'licences.title'],
          ]}
        />
      </nav>
    </Page>
  );
}
