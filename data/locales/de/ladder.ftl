ladder-next = 🪜 Siege gegen **{ $name }**: { $wins } von { $needed }
ladder-up =
    🪜 **Eine Stufe höher!**
    Jetzt: **{ $name }**
ladder-top = 👑 **Alle sechs Gegner besiegt!**
ladder-score = **{ $beaten }** von { $rungs }
ladder-beaten = Besiegte Gegner: { $beaten } von { $rungs }
ladder-choose = Gegner wählen
ladder-hint = Mit Tipp zählt ein Sieg nicht.
    .used = Tipp genutzt: Dieses Spiel zählt nicht.
    .won = Ein Sieg mit Tipp zählt nicht.
ladder-other = Nur Siege gegen { $name } zählen.
ladder-stood-in = Der Bot hat für dich zu Ende gespielt, deshalb zählt die Partie nicht.
refusal-not-reached = So weit bist du noch nicht. Zwei Siege gegen jeden Gegner bringen dich eine Stufe höher.
