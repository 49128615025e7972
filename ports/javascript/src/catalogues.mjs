// Generated from the specification by `python -m tools.javascript`. Do not edit.

/** @type {Record<string, import("./types.mjs").Catalogue>} */
export const CATALOGUES = {
 "en": {
  "language": {
   "name": "English",
   "singular": [
    1
   ],
   "thousands": ",",
   "elisions": {},
   "vowel": "[aeiou]",
   "typography": []
  },
  "seats": {
   "0": "North",
   "1": "East",
   "2": "South",
   "3": "West",
   "outside": "Someone who is not at the table",
   "told_apart": "{name} ({seat})"
  },
  "rank": {
   "2": {
    "letter": "2",
    "name": "2",
    "the": "the 2"
   },
   "3": {
    "letter": "3",
    "name": "3",
    "the": "the 3"
   },
   "4": {
    "letter": "4",
    "name": "4",
    "the": "the 4"
   },
   "5": {
    "letter": "5",
    "name": "5",
    "the": "the 5"
   },
   "6": {
    "letter": "6",
    "name": "6",
    "the": "the 6"
   },
   "7": {
    "letter": "7",
    "name": "7",
    "the": "the 7"
   },
   "8": {
    "letter": "8",
    "name": "8",
    "the": "the 8"
   },
   "9": {
    "letter": "9",
    "name": "9",
    "the": "the 9"
   },
   "T": {
    "letter": "10",
    "name": "10",
    "the": "the 10"
   },
   "J": {
    "letter": "J",
    "name": "jack",
    "the": "the jack"
   },
   "Q": {
    "letter": "Q",
    "name": "queen",
    "the": "the queen"
   },
   "K": {
    "letter": "K",
    "name": "king",
    "the": "the king"
   },
   "A": {
    "letter": "A",
    "name": "ace",
    "the": "the ace"
   }
  },
  "suit": {
   "c": {
    "symbol": "♣",
    "name": "clubs"
   },
   "d": {
    "symbol": "♦",
    "name": "diamonds"
   },
   "h": {
    "symbol": "♥",
    "name": "hearts"
   },
   "s": {
    "symbol": "♠",
    "name": "spades"
   }
  },
  "card": {
   "name": "{rank} of {suit}",
   "hidden": "hidden card"
  },
  "list": {
   "and": "{first} and {last}",
   "or": "{first} or {last}",
   "quoted": "“{text}”"
  },
  "mode": {
   "high": "High",
   "low": "Low"
  },
  "term": {
   "base": "Base",
   "defender": "Defender",
   "centre": "Centre",
   "spectator": "Spectator",
   "hand": "Hand",
   "streak": "Streak",
   "score": "Score",
   "pot": "Pot",
   "showdown": "Showdown",
   "points": {
    "one": "{n} point",
    "other": "{n} points"
   },
   "coins": {
    "one": "{n} coin",
    "other": "{n} coins"
   }
  },
  "move": {
   "high": "High",
   "low": "Low",
   "expose": "Expose {card}",
   "challenge": "Challenge {name}",
   "lay": "{up} face up, {down} face down",
   "centre": "Take the centre",
   "exposed": "Take the exposed card",
   "deal": "Deal",
   "stop": "Stop the game"
  },
  "prompt": {
   "deal": "The cards are to be dealt.",
   "over": "The game is over.",
   "you": {
    "declare": "Your turn: announce high or low.",
    "expose": "Your turn: expose one of your cards.",
    "challenge": "Your turn: challenge {names}.",
    "lay": "Your turn: lay three cards, the first face up and the other two face down.",
    "defend": "Your turn: take the centre, unseen, or your exposed card, {card}."
   },
   "other": {
    "declare": "It is {name}'s turn to announce high or low.",
    "expose": "It is {name}'s turn to expose a card.",
    "challenge": "It is {name}'s turn to challenge an opponent.",
    "lay": "It is {name}'s turn to lay three cards.",
    "defend": "It is {name}'s turn to take the centre or the exposed card."
   }
  },
  "verdict": {
   "first": "The first combination wins: {reason}.",
   "second": "The second combination wins: {reason}.",
   "seat": "{name} wins the duel: {reason}.",
   "tie": "A tie: {reason}.",
   "same": "the same four ranks",
   "too_many": "One pack cannot give these two combinations: it has {the} only four times, and only the centre can be shared.",
   "shared": "One pack cannot give these two combinations: both hold {cards}, and only the centre can be shared.",
   "ten": {
    "neutral": "plain",
    "above": "plain",
    "below": "plain",
    "favourable": "plain",
    "net": "net"
   },
   "plain": {
    "count": {
     "zero": "{counted} against none",
     "one": "{counted} against {n}",
     "other": "{counted} against {n}"
    },
    "counted": {
     "one": "{n} card {side}",
     "other": "{n} cards {side}"
    },
    "level": {
     "zero": "no card {side} in either",
     "one": "{n} card {side} each",
     "other": "{n} cards {side} each"
    }
   },
   "net": {
    "count": "{counted} against {n}",
    "counted": "a net count of {n}",
    "level": "a net count of {n} each"
   },
   "cards": {
    "lowest_first": "{level}, then {better} beats {worse}",
    "highest_first": "{level}, then, from the highest card down, {better} beats {worse}"
   },
   "side": {
    "high": "above 10",
    "low": "below 10",
    "high_with_ten": "of 10 or above",
    "low_with_ten": "of 10 or below"
   }
  },
  "narrate": {
   "deal": "Duel {number}: {name} is the base.",
   "hand": "Your hand: {cards}.",
   "centre": "The centre, which only you have seen: {card}.",
   "high": "{name} announces high: high cards win.",
   "low": "{name} announces low: low cards win.",
   "expose": "{name} exposes {card}.",
   "challenge": "{name} challenges {defender}.",
   "lay": "{name} lays {up} face up and two cards face down.",
   "lay_known": "{name} lays {up} face up and {down} face down.",
   "takes_centre": "{name} takes the centre: it is {centre}.",
   "takes_exposed": "{name} takes back the exposed card; the centre was {centre}.",
   "showdown_high": "Showdown, high: {base} has {base_cards}, {defender} has {defender_cards}.",
   "showdown_low": "Showdown, low: {base} has {base_cards}, {defender} has {defender_cards}."
  },
  "points": {
   "first_win": "A first win scores nothing yet: {name} stays the base, and needs a second in a row.",
   "second_win": "That is 2 wins in a row, so both count: {name} scores {points} and stays the base.",
   "later_win": "That is {streak} wins in a row: {name} scores {points} more and stays the base.",
   "last_win": "That is {streak} wins in a row: {name} scores {points}.",
   "coins": "That is {streak} wins in a row: {name} takes {coins} from the pot and stays the base.",
   "last_coins": "That is {streak} wins in a row: {name} takes {coins} and empties the pot.",
   "short_pot": "That is {streak} wins in a row, worth {due}, but {name} takes only {coins}: the pot has no more.",
   "loss": "A defender scores nothing, and the base passes to the next player: {next}.",
   "entry": "{name} {score}",
   "score": "Score: {scores}.",
   "score_and_pot": "Score: {scores}. Pot: {coins}.",
   "void": {
    "zero": "The duel is void: nobody scores, and {name} stays the base.",
    "other": "The duel is void: nobody scores, and {name} stays the base with a streak of {streak}."
   },
   "base_loses": "Nobody scores, and at this table a tie passes the base to the next player: {next}.",
   "longest_streak": {
    "zero": "That is {streak} wins in a row, but only the longest streak counts, and {name} already has one of {best}: no points.",
    "other": "That is {streak} wins in a row, {name}'s longest streak, which is all that counts: the score rises by {points}."
   }
  },
  "ending": {
   "target": "Game over: the target of {points} is reached.",
   "pot": "Game over: the pot is empty.",
   "stop": "Game over: the players agreed to stop.",
   "void": "The duel under way is abandoned.",
   "nobody": "Nobody scored, so nobody wins.",
   "winner": "{name} wins the game with {score}.",
   "winners": "{names} share the win with {score} each."
  },
  "position": {
   "first_base": "{name} will be the first base.",
   "high": "Announced: high.",
   "low": "Announced: low.",
   "entry": "{name} {card}",
   "exposed": {
    "one": "Exposed card: {cards}.",
    "other": "Exposed cards: {cards}."
   },
   "defender": "The defender is {name}.",
   "lay": "{name} has laid {up} face up and two cards face down.",
   "lay_known": "{name} has laid {up} face up and {down} face down.",
   "centre_hidden": "The centre is face down.",
   "streak": {
    "one": "{name}'s streak: {n} win.",
    "other": "{name}'s streak: {n} wins in a row."
   }
  },
  "settings": {
   "target": "{players} players, first to {points}.",
   "pot": "{players} players, for a pot of {coins}.",
   "open": "{players} players, until they agree to stop.",
   "house_rule": "House rule “{title}”. {text}"
  },
  "house_rule": {
   "ten": {
    "title": "The 10 and the count",
    "text": "The choice changes only the count. Card by card, a 10 always stands between the 9 and the jack.",
    "names": {
     "above": "The 10 counts in high",
     "below": "The 10 counts in low",
     "favourable": "The 10 always counts",
     "net": "Net count"
    },
    "values": {
     "neutral": "A 10 is never counted.",
     "above": "A 10 counts as above 10: it is counted in high, and not in low.",
     "below": "A 10 counts as below 10: it is counted in low, and not in high.",
     "favourable": "A 10 is counted in both modes.",
     "net": "Each card on the other side of 10 takes one from the count, which may be negative. A 10 is never counted."
    }
   },
   "low_order": {
    "title": "Comparing low combinations",
    "text": "The choice matters only in low duels with equal counts. Either way, the ace is the lowest card, and the lower of two cards wins.",
    "names": {
     "highest_first": "Highest card first"
    },
    "values": {
     "lowest_first": "Compare from the lowest card up.",
     "highest_first": "Compare from the highest card down, as in lowball poker."
    }
   },
   "tie": {
    "title": "After a tie",
    "text": "Either way, a tied showdown has no winner and scores nothing.",
    "names": {
     "base_loses": "The base loses a tie"
    },
    "values": {
     "void": "The base and the streak stay as they were.",
     "base_loses": "As after a loss, the next player becomes base and the streak goes back to 0."
    }
   },
   "scoring": {
    "title": "What a score is",
    "text": "Either way, a score changes as soon as the duel is won, and a single win is worth nothing.",
    "names": {
     "longest_streak": "Longest streak"
    },
    "values": {
     "total": "All of a player's streaks add up.",
     "longest_streak": "A score is the length of the player's longest streak of two or more, the current one included. A target must then be reached by a single streak. This cannot be played with a pot."
    }
   }
  },
  "refusal": {
   "game_over": "The game is over: nothing more can be played.",
   "wrong_phase": "That cannot be done now.",
   "wrong_seat": "It is not your turn.",
   "deal_first": "The cards must be dealt first.",
   "only_the_table": "A player cannot deal or stop the game alone: only the table can.",
   "another_seat": "{seat} cannot play for someone else.",
   "bad_deal": "A deal needs {players} hands of four cards, and one card for the centre.",
   "dealt_twice": "The deal holds one card twice.",
   "bad_defender": "The base must challenge an opponent: {opponents}.",
   "expose_not_held": "The exposed card must be one of the four in the player's hand.",
   "lay_not_held": "The base must lay three of the four cards in its hand.",
   "laid_twice": "The base must lay three different cards.",
   "stale_move": "The game has moved on since that move was chosen. Look at the table, then play again.",
   "players": "The number of players must be 3 or 4.",
   "first_base": "The first base must be one of the {players} players.",
   "points": "The target must be from 1 to {most} points.",
   "stake": "The stake must be from 1 to {most} coins.",
   "pot_scoring": "A pot cannot be combined with the house rule that scores only the longest streak.",
   "house_rule": "The house rule “{title}” ({name}) must be {values}.",
   "no_seat": "There is no such seat at this table of {players}.",
   "combination_twice": "{side} holds one card twice.",
   "combination_size": "{side} must have 4 cards, not {count}.",
   "first": "The first combination",
   "second": "The second combination",
   "no_rule": "There is no rule or ruling “{text}”.",
   "no_language": "The language “{text}” is not available: choose {values}.",
   "replay": "Action {number} of the saved game breaks the rules. {why}",
   "not_member": "That value is unknown: it must be {values}.",
   "standing_seats": "A standing needs one score for each seat at the table, and one of those seats as its base.",
   "standing_negative": "No number of a standing may be negative.",
   "standing_pot": "The pot must hold the stakes less the scores, and only a game for a pot has one.",
   "impossible_view": "No game gives that position: its parts contradict each other.",
   "not_legal": "That move cannot be played in this position. Look at the table, then play again.",
   "no_action_id": "No legal move of this view has that action id: its ids run from {least} to {most}.",
   "wrong_type": "The value of {name} must be {wanted}.",
   "at_least": "The value of {name} must be at least {least}.",
   "few_duels": "The base must both win and lose in the sample: simulate more duels.",
   "open_game": "An open game has no length and no winner to analyse: set a target or a pot.",
   "long_game": "Such a game can last more than {most} duels, which is too long to sample: lower the target or the stake.",
   "format": "That cannot be read: {detail}.",
   "format_at": "That cannot be read, at {path}: {detail}.",
   "other": "That cannot be accepted: {detail}.",
   "unexplained": "That cannot be accepted.",
   "code": {
    "bad_deal": "A deal needs four cards for each player, and one for the centre.",
    "bad_defender": "The base must challenge one of its opponents.",
    "duplicate_card": "One card appears twice.",
    "card_not_held": "That card is not in the player's hand.",
    "bad_settings": "The game cannot be set up that way.",
    "malformed": "That cannot be read: it is damaged, or is not in the expected format.",
    "unreadable": "What was typed cannot be read."
   }
  }
 },
 "fr": {
  "language": {
   "name": "Français",
   "singular": [
    0,
    1
   ],
   "thousands": " ",
   "elisions": {
    "de ": "d’",
    "que ": "qu’",
    "lorsque ": "lorsqu’",
    "puisque ": "puisqu’"
   },
   "vowel": "h?[aàâäæeéèêëiîïoôöœuùûü]|h?y[^aàâeéèêiîoôu]",
   "typography": [
    [
     "(?<=\\S) (?=[:;?!»%](?:\\W|$))|(?<=«) ",
     " "
    ],
    [
     "(?<=[^\\W\\d])'(?=[\\w{*\\[«])",
     "’"
    ]
   ]
  },
  "seats": {
   "0": "Nord",
   "1": "Est",
   "2": "Sud",
   "3": "Ouest",
   "outside": "Quelqu’un d’étranger à la table",
   "told_apart": "{name} ({seat})"
  },
  "rank": {
   "2": {
    "letter": "2",
    "name": "2",
    "the": "le 2"
   },
   "3": {
    "letter": "3",
    "name": "3",
    "the": "le 3"
   },
   "4": {
    "letter": "4",
    "name": "4",
    "the": "le 4"
   },
   "5": {
    "letter": "5",
    "name": "5",
    "the": "le 5"
   },
   "6": {
    "letter": "6",
    "name": "6",
    "the": "le 6"
   },
   "7": {
    "letter": "7",
    "name": "7",
    "the": "le 7"
   },
   "8": {
    "letter": "8",
    "name": "8",
    "the": "le 8"
   },
   "9": {
    "letter": "9",
    "name": "9",
    "the": "le 9"
   },
   "T": {
    "letter": "10",
    "name": "10",
    "the": "le 10"
   },
   "J": {
    "letter": "V",
    "name": "valet",
    "the": "le valet"
   },
   "Q": {
    "letter": "D",
    "name": "dame",
    "the": "la dame"
   },
   "K": {
    "letter": "R",
    "name": "roi",
    "the": "le roi"
   },
   "A": {
    "letter": "A",
    "name": "as",
    "the": "l’as"
   }
  },
  "suit": {
   "c": {
    "symbol": "♣",
    "name": "trèfle"
   },
   "d": {
    "symbol": "♦",
    "name": "carreau"
   },
   "h": {
    "symbol": "♥",
    "name": "cœur"
   },
   "s": {
    "symbol": "♠",
    "name": "pique"
   }
  },
  "card": {
   "name": "{rank} de {suit}",
   "hidden": "carte cachée"
  },
  "list": {
   "and": "{first} et {last}",
   "or": "{first} ou {last}",
   "quoted": "« {text} »"
  },
  "mode": {
   "high": "Fort",
   "low": "Faible"
  },
  "term": {
   "base": "Base",
   "defender": "Défenseur",
   "centre": "Centre",
   "spectator": "Spectateur",
   "hand": "Main",
   "streak": "Série",
   "score": "Score",
   "pot": "Pot",
   "showdown": "Dévoilement",
   "points": {
    "one": "{n} point",
    "many": "{n} de points",
    "other": "{n} points"
   },
   "coins": {
    "one": "{n} pièce",
    "many": "{n} de pièces",
    "other": "{n} pièces"
   }
  },
  "move": {
   "high": "Fort",
   "low": "Faible",
   "expose": "Retourner {card}",
   "challenge": "Affronter {name}",
   "lay": "{up} face visible, {down} face cachée",
   "centre": "Prendre la carte du centre",
   "exposed": "Reprendre la carte retournée",
   "deal": "Distribuer",
   "stop": "Arrêter la partie"
  },
  "prompt": {
   "deal": "Il faut distribuer les cartes.",
   "over": "La partie est finie.",
   "you": {
    "declare": "À vous : annoncez fort ou faible.",
    "expose": "À vous : retournez une de vos cartes.",
    "challenge": "À vous : affrontez {names}.",
    "lay": "À vous : abattez trois cartes, la première face visible et les deux autres face cachée.",
    "defend": "À vous : prenez la carte du centre, sans la voir, ou votre carte retournée, {card}."
   },
   "other": {
    "declare": "C’est au tour de {name} d’annoncer fort ou faible.",
    "expose": "C’est au tour de {name} de retourner une carte.",
    "challenge": "C’est au tour de {name} de choisir son adversaire.",
    "lay": "C’est au tour de {name} d’abattre trois cartes.",
    "defend": "C’est au tour de {name} de choisir entre la carte du centre et sa carte retournée."
   }
  },
  "verdict": {
   "first": "La première combinaison gagne : {reason}.",
   "second": "La seconde combinaison gagne : {reason}.",
   "seat": "{name} gagne le duel : {reason}.",
   "tie": "Égalité : {reason}.",
   "same": "les deux combinaisons ont les mêmes hauteurs",
   "too_many": "Un seul jeu de cartes ne peut pas donner ces deux combinaisons : {the} n’y figure que quatre fois, et seule la carte du centre peut servir aux deux.",
   "shared": "Un seul jeu de cartes ne peut pas donner ces deux combinaisons : elles ont {cards} en commun, alors que seule la carte du centre se partage.",
   "ten": {
    "neutral": "plain",
    "above": "plain",
    "below": "plain",
    "favourable": "plain",
    "net": "net"
   },
   "plain": {
    "count": {
     "zero": "{counted}, contre aucune",
     "one": "{counted}, contre {n}",
     "other": "{counted}, contre {n}"
    },
    "counted": {
     "one": "{n} carte {side}",
     "other": "{n} cartes {side}"
    },
    "level": {
     "zero": "aucune carte {side} de part et d’autre",
     "one": "{n} carte {side} de part et d’autre",
     "other": "{n} cartes {side} de part et d’autre"
    }
   },
   "net": {
    "count": "{counted}, contre {n}",
    "counted": "un compte net de {n}",
    "level": "un compte net de {n} de part et d’autre"
   },
   "cards": {
    "lowest_first": "{level}, puis {better} bat {worse}",
    "highest_first": "{level}, puis, en partant de la carte la plus forte, {better} bat {worse}"
   },
   "side": {
    "high": "au-dessus du 10",
    "low": "en dessous du 10",
    "high_with_ten": "valant 10 ou plus",
    "low_with_ten": "valant 10 ou moins"
   }
  },
  "narrate": {
   "deal": "Duel {number}, avec {name} pour base.",
   "hand": "Votre main : {cards}.",
   "centre": "La carte du centre, que personne d’autre n’a vue : {card}.",
   "high": "{name} annonce fort : la combinaison la plus forte gagnera.",
   "low": "{name} annonce faible : la combinaison la plus faible gagnera.",
   "expose": "{name} retourne {card}.",
   "challenge": "{name} choisit d’affronter {defender}.",
   "lay": "{name} abat {up} face visible et deux cartes face cachée.",
   "lay_known": "{name} abat {up} face visible et {down} face cachée.",
   "takes_centre": "{name} prend la carte du centre : {centre}.",
   "takes_exposed": "{name} reprend sa carte retournée ; la carte du centre était {centre}.",
   "showdown_high": "En fort, {base} dévoile {base_cards} et {defender} dévoile {defender_cards}.",
   "showdown_low": "En faible, {base} dévoile {base_cards} et {defender} dévoile {defender_cards}."
  },
  "points": {
   "first_win": "Une première victoire ne rapporte encore rien : {name} reste la base et doit gagner un deuxième duel à la suite.",
   "second_win": "Cela fait 2 duels gagnés à la suite, qui comptent tous les deux : {name} marque {points} et reste la base.",
   "later_win": "Cela fait {streak} duels gagnés à la suite : {name} marque {points} de plus et reste la base.",
   "last_win": "Cela fait {streak} duels gagnés à la suite : {name} marque {points}.",
   "coins": "Cela fait {streak} duels gagnés à la suite : {name} retire {coins} du pot et reste la base.",
   "last_coins": "Cela fait {streak} duels gagnés à la suite : {name} retire {coins} et vide le pot.",
   "short_pot": "Cela fait {streak} duels gagnés à la suite, qui valent {due}, mais {name} retire seulement {coins} : le pot est épuisé.",
   "loss": "Le défenseur ne marque rien, et la base passe au joueur suivant : {next}.",
   "entry": "{name} {score}",
   "score": "Score : {scores}.",
   "score_and_pot": "Score : {scores}. Pot : {coins}.",
   "void": {
    "zero": "Le duel est nul : personne ne marque, et {name} reste la base.",
    "other": "Le duel est nul : personne ne marque, et {name} reste la base avec sa série de {streak}."
   },
   "base_loses": "Personne ne marque et, à cette table, une égalité fait passer la base au joueur suivant : {next}.",
   "longest_streak": {
    "zero": "Cela fait {streak} duels gagnés à la suite, mais seule la plus longue série compte et {name} en a déjà une de {best} : aucun point.",
    "other": "Cela fait {streak} duels gagnés à la suite : c’est la plus longue série de {name}, la seule qui compte, et son score augmente de {points}."
   }
  },
  "ending": {
   "target": "Fin de la partie : l’objectif de {points} est atteint.",
   "pot": "Fin de la partie : le pot est vide.",
   "stop": "Fin de la partie : les joueurs ont décidé d’arrêter.",
   "void": "Le duel en cours est abandonné.",
   "nobody": "Personne n’a marqué, donc personne ne gagne.",
   "winner": "{name} gagne la partie avec {score}.",
   "winners": "{names} finissent ex æquo à {score} et se partagent la victoire."
  },
  "position": {
   "first_base": "La première base sera {name}.",
   "high": "Annonce : fort.",
   "low": "Annonce : faible.",
   "entry": "{name} {card}",
   "exposed": {
    "one": "Carte retournée : {cards}.",
    "other": "Cartes retournées : {cards}."
   },
   "defender": "En défense : {name}.",
   "lay": "{name} a abattu {up} face visible et deux cartes face cachée.",
   "lay_known": "{name} a abattu {up} face visible et {down} face cachée.",
   "centre_hidden": "La carte du centre est face cachée.",
   "streak": {
    "one": "Série de {name} : {n} duel gagné.",
    "other": "Série de {name} : {n} duels gagnés à la suite."
   }
  },
  "settings": {
   "target": "{players} joueurs, partie en {points}.",
   "pot": "{players} joueurs, pour un pot de {coins}.",
   "open": "{players} joueurs, jusqu’à ce qu’ils décident d’arrêter.",
   "house_rule": "Variante « {title} ». {text}"
  },
  "house_rule": {
   "ten": {
    "english": "be726511917cb76a",
    "title": "Le 10 et le compte",
    "text": "Ce choix ne change que le compte. Quand on compare carte par carte, un 10 se range toujours entre le 9 et le valet.",
    "values": {
     "neutral": "Un 10 ne compte jamais.",
     "above": "Un 10 est tenu pour une carte forte : il compte en fort, mais pas en faible.",
     "below": "Un 10 est tenu pour une carte faible : il compte en faible, mais pas en fort.",
     "favourable": "Un 10 compte en fort comme en faible.",
     "net": "Chaque carte de l’autre côté du 10 se retranche du compte, qui peut être négatif. Un 10 ne compte jamais."
    },
    "names": {
     "above": "Le 10 compte en fort",
     "below": "Le 10 compte en faible",
     "favourable": "Le 10 compte toujours",
     "net": "Compte net"
    }
   },
   "low_order": {
    "english": "e35b82d869a155d0",
    "title": "Comparer deux combinaisons en faible",
    "text": "Ce choix ne touche que les duels en faible, à compte égal. Dans les deux cas, l’as se range sous le 2 et, de deux cartes, la plus faible gagne.",
    "values": {
     "lowest_first": "On compare en partant de la carte la plus faible.",
     "highest_first": "On compare en partant de la carte la plus forte, comme au poker lowball."
    },
    "names": {
     "highest_first": "La plus forte d’abord"
    }
   },
   "tie": {
    "english": "431894d284905f66",
    "title": "Après une égalité",
    "text": "Dans les deux cas, une égalité n’a pas de gagnant et ne rapporte rien.",
    "values": {
     "void": "La base et la série restent ce qu’elles étaient.",
     "base_loses": "Comme après une défaite, le joueur suivant devient la base et la série repart de zéro."
    },
    "names": {
     "base_loses": "La base perd à égalité"
    }
   },
   "scoring": {
    "english": "fdf224842dcdd54b",
    "title": "Ce que mesure le score",
    "text": "Dans les deux cas, le score change dès que le duel est gagné, et une victoire isolée ne vaut rien.",
    "values": {
     "total": "Toutes les séries d’un joueur s’additionnent.",
     "longest_streak": "Le score d’un joueur est la longueur de sa plus longue série d’au moins deux victoires, série en cours comprise. L’objectif doit alors être atteint en une seule série. Cette variante ne se joue pas avec un pot."
    },
    "names": {
     "longest_streak": "La plus longue série"
    }
   }
  },
  "refusal": {
   "game_over": "La partie est finie : plus rien ne se joue.",
   "wrong_phase": "Ce n’est pas le moment.",
   "wrong_seat": "Ce n’est pas votre tour.",
   "deal_first": "Il faut d’abord distribuer les cartes.",
   "only_the_table": "Un joueur ne peut pas, à lui seul, distribuer ou arrêter la partie : c’est à la table de le faire.",
   "another_seat": "{seat} ne peut pas jouer pour quelqu’un d’autre.",
   "bad_deal": "Une donne comporte {players} mains de quatre cartes, et une carte pour le centre.",
   "dealt_twice": "Une même carte figure deux fois dans la donne.",
   "bad_defender": "La base doit affronter un adversaire : {opponents}.",
   "expose_not_held": "La carte retournée doit être l’une des quatre que le joueur a en main.",
   "lay_not_held": "La base doit abattre trois des quatre cartes qu’elle a en main.",
   "laid_twice": "La base doit abattre trois cartes différentes.",
   "stale_move": "La partie a avancé depuis le choix de ce coup. Regardez la table, puis rejouez.",
   "players": "Le nombre de joueurs doit être 3 ou 4.",
   "first_base": "La première base doit être l’un des {players} joueurs.",
   "points": "L’objectif, en points, doit être compris entre 1 et {most}.",
   "stake": "La mise, en pièces, doit être comprise entre 1 et {most}.",
   "pot_scoring": "Un pot est incompatible avec la variante où seule la plus longue série compte.",
   "house_rule": "La variante « {title} » ({name}) doit valoir {values}.",
   "no_seat": "Cette place n’existe pas à une table de {players} joueurs.",
   "combination_twice": "{side} contient deux fois la même carte.",
   "combination_size": "{side} doit compter 4 cartes, et non {count}.",
   "first": "La première combinaison",
   "second": "La seconde combinaison",
   "no_rule": "Il n’existe ni règle ni arbitrage « {text} ».",
   "no_language": "La langue « {text} » n’est pas proposée : choisissez {values}.",
   "replay": "L’action {number} de la partie enregistrée enfreint les règles. {why}",
   "not_member": "Cette valeur est inconnue : il faut {values}.",
   "standing_seats": "La marque doit donner un score à chaque joueur de la table, et désigner l’un d’eux comme base.",
   "standing_negative": "Aucun nombre de la marque ne peut être négatif.",
   "standing_pot": "Le pot doit contenir les mises moins les scores, et seule une partie au pot en a un.",
   "impossible_view": "Aucune partie ne mène à cette position : ses éléments se contredisent.",
   "not_legal": "Ce coup est impossible dans cette position. Regardez la table, puis rejouez.",
   "no_action_id": "Aucun coup permis dans cette vue n’a ce numéro d’action : ils vont de {least} à {most}.",
   "wrong_type": "La valeur de {name} doit être {wanted}.",
   "at_least": "La valeur de {name} doit être au moins {least}.",
   "few_duels": "Dans l’échantillon, la base doit gagner et perdre au moins une fois : simulez plus de duels.",
   "open_game": "Une partie libre n’a ni durée ni gagnant à analyser : fixez un objectif ou un pot.",
   "long_game": "Une telle partie peut durer plus de {most} duels, ce qui est trop long à simuler : baissez l’objectif ou la mise.",
   "format": "Ces données sont illisibles : {detail}.",
   "format_at": "Ces données sont illisibles à l’emplacement {path} : {detail}.",
   "other": "Cette demande est refusée ({detail}).",
   "unexplained": "Cette demande est refusée.",
   "code": {
    "bad_deal": "Une donne comporte quatre cartes par joueur, et une pour le centre.",
    "bad_defender": "La base doit affronter l’un de ses adversaires.",
    "duplicate_card": "Une même carte figure deux fois.",
    "card_not_held": "Le joueur n’a pas cette carte en main.",
    "bad_settings": "La partie ne peut pas se jouer ainsi.",
    "malformed": "Ces données sont illisibles : elles sont abîmées, ou n’ont pas le format attendu.",
    "unreadable": "Ce qui a été saisi est illisible."
   }
  }
 }
};
