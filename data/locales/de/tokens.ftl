table-asleep = 💤 Dieser Tisch wird nicht mehr aktualisiert. Tippe auf einen seiner Knöpfe, um ihn zu wecken.
table-made-private = Nur du konntest diesen Tisch sehen, darum habe ich ihn geschlossen. Discord verbirgt meine Nachrichten, wenn du in einem Kanal keine externen Apps verwenden darfst. Versuche es in einem anderen Kanal oder bitte die Moderation um die Berechtigung „Externe Apps verwenden“.
ping-made-private = Ich konnte { $mention } nicht pingen, weil du in diesem Kanal keine externen Apps verwenden darfst. Sag bitte Bescheid, dass das Spiel wartet.
