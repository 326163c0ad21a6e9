stats-champion = Champion eines Abends: **{ $count }**
stats-night-fool = Durak des Abends: **{ $count }**

refusal-night-over = Dieser Abend ist vorbei. `/durak night` öffnet einen neuen.
refusal-night-running = In diesem Kanal läuft ein Durak-Abend. Mach mit `/durak night` mit, oder nimm einen anderen Kanal.
refusal-night-full = Alle { $most } Plätze sind vergeben. Zuschauen kannst du trotzdem.
refusal-night-too-few = Ein Abend braucht mindestens { $fewest } Leute. Warte auf weitere, oder öffne mit `/durak start` einen Tisch.
refusal-night-too-late = Der letzte Durchgang ist schon gegeben, zum Mitspielen ist es zu spät. Zuschauen kannst du trotzdem.
refusal-night-removed = Du wurdest von diesem Abend entfernt. Zuschauen kannst du trotzdem.
refusal-night-not-in = Du bist für diesen Abend nicht angemeldet.
refusal-not-organiser = Das kann nur, wer den Abend leitet. Mit `/durak leave` verlässt du den Abend.
refusal-too-many-nights = Ein Kanal kann { $channel } offene Abende haben, und ein Mitglied kann { $member } leiten. Melde dich für einen an, oder beende erst einen.
refusal-no-such-start = Wähle einen Beginn aus der Liste, oder tippe etwa Fr 20:00. Er muss innerhalb einer Woche liegen. Die Zeitzone dieses Servers ist { $zone }.
refusal-still-signed-up = Nichts wurde gelöscht: Du bist beim Durak-Abend in { $channel } dabei. Verlasse ihn dort mit `/durak leave`, oder warte sein Ende ab, falls du schon mitgespielt hast. Versuch es dann noch mal.
