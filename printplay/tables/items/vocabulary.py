"""The usual headers of word lists and quizzes, beyond those of card lists."""

QUESTION = """
    q qn questions questiontext questionprompt stem clue riddle problem sum sums calculation task
    fragen aufgabe preguntas domande perguntas vragen
"""
WORD = """
    word words term terms spelling spellings spellingword spellingwords vocabulary vocab keyword
    keywords phrase phrases wordlist front side1 sidea wörter vokabel vokabeln mots palabras parole
    woorden
"""
ANSWER = """
    answers ans answertext answerkey key solution solutions result response reply definitions
    meaning meanings translation translations side2 sideb lösung antworten bedeutung übersetzung
    réponses traduction définition respuestas solución significado traducción definición
    traduzione soluzione vertaling betekenis erklärung whatitmeans truefalse trueorfalse
"""
# These outrank a plain "Answer", of which there may be several.
CORRECT = """
    correct correctanswer correctanswers correctoption correctchoice correctresponse correctletter
    correctanswernumber correctoptionnumber right rightanswer rightoption rightchoice richtig
    richtigeantwort bonneréponse réponsecorrecte correcta respuestacorrecta rispostacorretta
    corretta respostacorreta juist juisteantwoord
"""
# Each is followed by a letter or a number.
CHOICE = """
    answer ans a option opt choice alternative response possibleanswer answeroption answerchoice
    antwort réponse choix proposition respuesta opción risposta opzione resposta opção alternativa
    antwoord optie
"""
CHOICES = "choices options alternatives possibleanswers answeroptions answerchoices"
WRONG = """
    incorrect incorrectanswer incorrectoption incorrectchoice wrong wronganswer wrongoption
    wrongchoice falseanswer distractor foil decoy falsch falscheantwort mauvaiseréponse incorrecta
    respuestaincorrecta
"""
# Columns that are not printed.
ASIDE = """
    questionno questionnumber questionid qno itemno sno srno questiontype unit week lesson chapter
    section page level grade yeargroup topic subject set group round deck tag tags notetype
    guid difficulty time timelimit timeinseconds timer seconds points point marks mark score hint
    hints explanation answerexplanation feedback rationale source example examples examplesentence
    partofspeech pos wordclass gender pronunciation audio lektion woche kapitel thema unité
    leçon semaine unidad lección semana tema artikel article
"""
# For these headers, the column's position decides whether it is the question or the answer.
SUBJECTS = """
    country countries state capital capitals capitalcity element symbol formula date year event
    singular plural infinitive verb noun adjective present past pasttense pastsimple
    pastparticiple synonym antonym opposite abbreviation fraction decimal percentage number numeral
    author book inventor invention sentence statement organ function compound continent animal
    habitat city river language currency population quantity measures nomen
"""
# The last word of a longer header, as in "Quiz question" and "Model answer".
LAST_WORDS = {
    "question": "question questions",
    "word": "word words term vocabulary",
    "answer": "answer answers definition meaning translation",
}
# Headers of lists that stand side by side, so that a row is not a pair.
GROUPS = """
    nouns verbs adjectives adverbs easy medium hard monday tuesday wednesday thursday friday
    mild spicy
"""
# If 1 and 2 stand beside these words, the list teaches numbers and is not merely numbered.
ONE = "one un une uno eins um een unus"
TWO = "two deux dos zwei due dois twee duo dau"
# A heading of a typed list may end in one of these: "Week 3 spellings".
LIST_NOUNS = "spellings?|words|list|sums|questions|vocabulary|vocab|quiz|test|times tables?"
ANSWER_LABELS = (
    "(?:the )?(?:correct|right) (?:answer|option|choice)s?|answers?|ans|correct|key|solution"
    "|(?:richtige )?(?:antwort|lösung)|(?:bonne )?réponse(?: correcte)?|respuesta(?: correcta)?"
    "|risposta(?: corretta)?|resposta(?: correta)?|(?:juiste )?antwoord"
)
QUESTION_LABELS = "q|question|frage|pregunta|domanda|pergunta|vraag"
KEY_HEADINGS = (
    "answers|answer (?:key|sheet)|key|solutions|lösungen|antworten|réponses|corrigé|respuestas"
    "|soluciones|risposte|soluzioni"
)
# Words that start an instruction such as "Spell: cat", and are not terms to be defined.
INSTRUCTIONS = """
    spell say read write name draw mime act solve simplify expand factorise factor calculate
    workout evaluate find complete finish translate define explain describe discuss list count
    order round convert estimate unscramble challenge bonus forfeit dare truth trueorfalse
    oddoneout fillintheblank fillinthegap riddle give show tell think use justify hint clue
"""
NUMBER_WORDS = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
    hundred
"""
