CREATE TRIGGER `rulesets_no_update` BEFORE UPDATE ON `rulesets` BEGIN SELECT RAISE(ABORT, 'a ruleset never changes'); END;
--> statement-breakpoint
CREATE TRIGGER `rulesets_no_delete` BEFORE DELETE ON `rulesets` BEGIN SELECT RAISE(ABORT, 'a ruleset never changes'); END;
--> statement-breakpoint
-- The rules that every table so far was opened under.
INSERT INTO `rulesets` VALUES ('44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a', '{}'), ('db3ed336f9c08e1babcd27b58758614459216e28d4f826480e416bea08841e31', '{"baseDeckPrice":200,"cards":[{"name":"1","points":1,"inBaseDeck":2},{"name":"2","points":2,"inBaseDeck":2},{"name":"3","points":3,"inBaseDeck":2},{"name":"4","points":4,"inBaseDeck":2},{"name":"5","points":5,"inBaseDeck":2},{"name":"6","points":6,"inBaseDeck":2},{"name":"7","points":7,"inBaseDeck":2},{"name":"8","points":8,"inBaseDeck":2},{"name":"9","points":9,"inBaseDeck":2},{"name":"10","points":10,"inBaseDeck":2},{"name":"15","printRun":800,"price":100,"points":15},{"name":"20","printRun":800,"price":150,"points":20},{"name":"Vadász","effect":{"aim":"another","steps":[{"do":"knockOut"}]},"points":1,"inBaseDeck":2,"aliases":["V","J","Bubi","Jumbó"]},{"name":"Dáma","effect":{"aim":"another","steps":[{"do":"look"}]},"points":1,"inBaseDeck":2,"aliases":["D"]},{"name":"Király","effect":{"aim":"everyoneElse","steps":[{"do":"look"}]},"points":1,"inBaseDeck":2,"aliases":["K"]},{"name":"Halál","effect":{"aim":"anyone","steps":[{"do":"reset"}]},"points":1,"inBaseDeck":1,"aliases":["H","Joker"]},{"name":"Mulatság","printRun":1000,"price":50,"effect":{"aim":"nobody","steps":[{"do":"draw","count":1,"on":"everyone"}]},"points":1},{"name":"Börtön","printRun":1000,"price":100,"effect":{"aim":"another","steps":[{"do":"jail","count":1}]},"points":1},{"name":"Tolvaj","printRun":500,"price":150,"effect":{"aim":"everyoneElse","steps":[{"do":"stealAndKeepOne","count":1}]},"points":1},{"name":"Kaszás","printRun":500,"price":150,"effect":{"aim":"opponent","steps":[{"do":"reset"}]},"points":1},{"name":"Bolond","printRun":500,"price":200,"effect":{"aim":"nobody","steps":[{"do":"act","count":2,"on":"self"}]},"points":1},{"name":"Harcos","printRun":300,"price":200,"effect":{"aim":"another","steps":[{"do":"discard","count":3}]},"points":5,"answer":{"does":"turnBack","to":["Harcos"]}},{"name":"Zsoldos","printRun":300,"price":300,"effect":{"aim":"another","steps":[{"do":"stealAndKeepAny","count":3}]},"points":5,"answer":{"does":"turnBack","to":["Zsoldos"]}},{"name":"Tükör","printRun":50,"points":5,"answer":{"does":"turnBack","to":"everyCard"}},{"name":"Besúgó","printRun":30,"effect":{"aim":"pair","steps":[{"do":"exchange"}]},"points":1},{"name":"Élet","printRun":10,"points":10,"answer":{"does":"cancel","to":["Halál","Koponya","Pestis"],"ruledOut":["Kaszás"]}},{"name":"Orgyilkos","printRun":3,"effect":{"aim":"everyoneElse","steps":[{"do":"keepOnlyNumbers"}]},"points":1},{"name":"Méreg","printRun":1,"effect":{"aim":"another","steps":[{"do":"poison"}]},"points":1}],"ranks":[{"name":"Kereskedő","printRun":500,"price":50,"limits":{"swap":3}},{"name":"Vadászmester","printRun":300,"price":100,"trigger":{"does":"leaveKnockedOut","card":"Vadász"}},{"name":"Uzsorás","printRun":200,"price":250,"limits":{"swapExtra":1}},{"name":"Vándor","printRun":200,"price":300,"trigger":{"does":"interceptSteal"}},{"name":"Császárnő","printRun":100,"price":300,"trigger":{"does":"stealSeen","card":"Dáma"}},{"name":"Császár","printRun":100,"price":350,"trigger":{"does":"stealSeen","card":"Király"}},{"name":"Bárd","printRun":20,"callsOutOfTurn":true},{"name":"Koldus","printRun":20,"trigger":{"does":"takeDiscarded"}},{"name":"Felcser","printRun":20,"bonus":{"points":1}},{"name":"Gyógyító","printRun":15,"takesBackFrom":"self"},{"name":"Koponya","printRun":15,"effect":{"aim":"another","steps":[{"do":"reset","on":"self"},{"do":"reset"}]},"word":"koponya"},{"name":"Varázsló","printRun":10,"takesBackFrom":"anyone"},{"name":"Pap","printRun":5,"pair":{"cards":["Király","Dáma"],"points":20,"for":"everyone"}},{"name":"Kincstárnok","printRun":3,"limits":{"draw":2}},{"name":"Kémszem","printRun":3,"spies":true},{"name":"Pestis","printRun":1,"effect":{"aim":"everyoneElse","steps":[{"do":"reset","on":"self"},{"do":"reset"}]},"word":"pestis"}]}');
--> statement-breakpoint
UPDATE `tables` SET `ruleset_hash` = iif(game = 'negyvenes', 'db3ed336f9c08e1babcd27b58758614459216e28d4f826480e416bea08841e31', '44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a');
--> statement-breakpoint
-- Ties were read from the stored state, which is only a cache from now on.
UPDATE `seats` SET `tied` = 1 WHERE EXISTS (
	SELECT 1 FROM `tables` t WHERE t.id = table_id AND json_valid(t.state) AND (
		seat IN (SELECT value FROM json_each(t.state, '$.result.tied'))
		OR t.state ->> '$.result.ending' = 'tooLong' AND NOT t.state ->> format('$.players[%d].resigned', seat)
	)
);
--> statement-breakpoint
-- Every reply gets one form, and so does every use of a rank's effect. What was announced stays as it is.
UPDATE `moves` SET `move` = json_object('type', move ->> 'type', 'cards', json_array(move -> 'pick'), 'seats', json_array())
WHERE move ->> 'type' IN ('answer') AND table_id IN (SELECT id FROM `tables` WHERE game = 'negyvenes');
--> statement-breakpoint
UPDATE `moves` SET `move` = json_object('type', move ->> 'type', 'cards', json_array(), 'seats', json_array())
WHERE move ->> 'type' IN ('leave') AND table_id IN (SELECT id FROM `tables` WHERE game = 'negyvenes');
--> statement-breakpoint
UPDATE `moves` SET `move` = json_object('type', move ->> 'type', 'cards', json_array(json_object('card', move ->> 'card')), 'seats', json_array())
WHERE move ->> 'type' IN ('keep', 'koldus') AND table_id IN (SELECT id FROM `tables` WHERE game = 'negyvenes');
--> statement-breakpoint
UPDATE `moves` SET `move` = json_object('type', move ->> 'type', 'cards', json((SELECT json_group_array(json_object('card', value) ORDER BY key) FROM json_each(move, '$.cards'))), 'seats', json_array())
WHERE move ->> 'type' IN ('discard') AND table_id IN (SELECT id FROM `tables` WHERE game = 'negyvenes');
--> statement-breakpoint
UPDATE `moves` SET `move` = json_object('type', move ->> 'type', 'cards', json_array(json_object('card', move ->> 'card')), 'seats', json_array(move ->> 'from'))
WHERE move ->> 'type' IN ('take') AND table_id IN (SELECT id FROM `tables` WHERE game = 'negyvenes');
--> statement-breakpoint
UPDATE `moves` SET `move` = json_object('type', move ->> 'type', 'cards', json_array(), 'seats', json_array(move ->> 'thief', move ->> 'victim'))
WHERE move ->> 'type' IN ('vandor') AND table_id IN (SELECT id FROM `tables` WHERE game = 'negyvenes');
--> statement-breakpoint
UPDATE `moves` SET `move` = json_object('type', 'use', 'rank', 'Koponya', 'targets', json_array(move ->> 'target'))
WHERE move ->> 'type' = 'koponya';
--> statement-breakpoint
UPDATE `moves` SET `move` = json_object('type', 'use', 'rank', 'Pestis', 'targets', json_array())
WHERE move ->> 'type' = 'pestis';
