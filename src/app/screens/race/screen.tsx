import type { JSX } from 'solid-js';
import { RaceView } from '../../../games/race/view/race-view';
import { BellToggle } from '../../match/bell-toggle';
import { GameScreen } from '../../match/game-screen';

export default function RaceScreen(): JSX.Element {
  return (
    <GameScreen
      game="race"
      blurb="Right answers speed up your broom, and quick ones most of all. A miss slams on the brakes!"
      options={(setUp) => (
        <BellToggle setUp={setUp} note="Ends the race after two and a half minutes" />
      )}
      hasBonusDrop
      view={(host) => <RaceView host={host} />}
    />
  );
}
