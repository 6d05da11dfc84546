# ruff: noqa: RUF001
"""The usual headers of card lists. Case, accents, spaces and punctuation do not matter."""

# The role "aside" is for the author's own notes and ids, which are never printed.
HEADERS_BY_ROLE = {
    "title": """
        title name card front face heading headline label term word cardfront fronttext
        titel karte kartenname kartentitel bezeichnung überschrift vorderseite begriff wort
        titre nom carte recto intitulé mot título nombre carta tarjeta anverso palabra
        titolo nome fronte parola frente cartão palavra naam kaart kaartnaam voorkant woord
        tytuł nazwa karta przód název jméno titul namn rubrik kort framsida navn tittel forside
        nimi otsikko kortti название имя заголовок карта наименование назва ім'я картка
        τίτλος όνομα κάρτα başlık ad adı isim kart cím név kártya titlu nume denumire
    """,
    "text": """
        text rules rule description desc effect effects ability abilities body bodytext
        instructions definition content oracle beschreibung regeln regel regeltext kartentext
        effekt wirkung fähigkeit texte règles règle effet capacité texto descripción reglas efecto
        habilidad testo descrizione regole effetto abilità descrição regras efeito habilidade
        tekst beschrijving omschrijving regels opis treść zasady efekt popis pravidla beskrivning
        regler beskrivelse teksti kuvaus säännöt текст описание правила эффект опис ефект κείμενο
        περιγραφή metin açıklama etki szöveg leírás hatás descriere efect
    """,
    "question": """
        question prompt frage pregunta domanda pergunta vraag pytanie otázka fråga spørgsmål
        spørsmål kysymys вопрос питання ερώτηση soru kérdés întrebare 问题 题目 問題
    """,
    "flavour": """
        flavour flavor quote lore fluff snark stimmungstext zitat ambiance texted'ambiance
        citation ambientación cita citazione citação citaat sfeertekst cytat citát citat sitat
        sitaatti цитата alıntı idézet
    """,
    "type": """
        type kind category class typeline subtitle typ kartentyp kategorie klasse catégorie classe
        tipo categoría clase soort categorie rodzaj kategoria druh kategori tyyppi luokka
        тип категория категорія τύπος κατηγορία tür tipi típus
    """,
    "picture": """
        picture pic image img art artwork illustration photo graphic portrait frontimage
        bild bilddatei foto grafik abbildung imagen ilustración immagine illustrazione imagem
        ilustração afbeelding plaatje illustratie obraz obrazek zdjęcie ilustracja grafika
        obrázek ilustrace billede bilde kuva изображение картинка рисунок иллюстрация фото
        зображення малюнок εικόνα resim görsel kép imagine
    """,
    "icon": """
        icon symbol glyph icône symbole pictogramme icono símbolo icona icoon symbool pictogram
        ikona ikon kuvake symboli иконка значок символ іконка εικονίδιο σύμβολο simge sembol
        szimbólum pictogramă simbol
    """,
    "colour": """
        colour color backgroundcolour backgroundcolor farbe couleur colore cor kleur kolor barva
        färg farve farge väri цвет колір χρώμα renk szín culoare
    """,
    "cost": """
        cost costs price mana manacost kosten preis coût prix coste costo precio prezzo custo
        preço prijs koszt cena kostnad pris omkostning hinta стоимость цена вартість ціна
        κόστος τιμή maliyet bedel fiyat költség ár preț
    """,
    "back": """
        back reverse backside rückseite dos verso reverso dorso retro achterkant tył rewers rub
        baksida bagside bakside kääntöpuoli оборот рубашка зворот πίσω arka hátlap spate
    """,
    "answer": """
        answer antwort réponse respuesta risposta resposta antwoord odpowiedź odpověď svar vastaus
        ответ відповідь απάντηση cevap válasz răspuns 答案
    """,
    "count": """
        count qty qnty quantity quant copies amount howmany repeat duplicates
        numberofcards noofcards numcards ofcards numberofcopies noofcopies numcopies ofcopies
        printcount printqty copycount deckcount qtyindeck copiesindeck numberindeck
        anzahl anz menge stück stückzahl stk kopien exemplare kartenanzahl anzahlkarten
        quantité qté exemplaires nombred'exemplaires nombredecartes nombredecopies nbcartes
        nbexemplaires nbdecartes nbd'exemplaires cantidad cant copias ejemplares númerodecopias
        quantità qtà copie numerodicopie quantidade qtd qtde aantal hoeveelheid kopieën exemplaren
        ilość liczbakart liczbakopii liczbasztuk sztuk szt kopie počet početkusů početkaret
        množství kusů antal antall kopior kopier määrä lukumäärä lkm kpl количество колво копии
        копий кількість копії ποσότητα πλήθος αντίτυπα αντίγραφα adet miktar darab darabszám
        mennyiség példány cantitate bucăți
    """,
    "aside": """
        id uid uuid index idx row serial no nr num nº n° note notes comment comments remark
        remarks status todo designnotes designernotes devnotes playtestnotes version
        notiz notizen kommentar kommentare anmerkung anmerkungen bemerkung bemerkungen
        commentaire commentaires remarque remarques statut notas comentario comentarios estado
        commento commenti observações opmerking opmerkingen notities uwagi notatki komentarz lp
        poznámka poznámky anteckningar kommentarer noter notater huomautukset kommentit
        заметки примечание примечания комментарий статус примітки коментар σημειώσεις σχόλια
        notlar yorum megjegyzés observații
    """,
}

# These mean the number of copies in some lists, and a serial number in others.
COUNT_OR_SERIAL = """
    number no nr num n nº n° nb nbr nombre nummer numéro numer liczba číslo cards copy x
    число номер αριθμός sayı szám număr
"""

TOTALS = """
    total totals grandtotal subtotal totalcards gesamt insgesamt totale totaal razem celkem totalt
    ialt yhteensä итого всего разом всього σύνολο toplam összesen
"""
# These label a row of totals too, but are as likely to be a word in a maths deck.
SUMS = "sum summe somme suma summa součet"

LANGUAGES = (
    "english en anglais englisch inglés inglese inglês engels angielski engelska английский",
    "french fr français französisch francés francese frans francuski franska французский",
    "german allemand deutsch alemán tedesco alemão duits niemiecki tyska немецкий",
    "spanish es espagnol spanisch español castellano spagnolo espanhol spaans hiszpański",
    "italian italien italienisch italiano italiaans włoski",
    "portuguese portugais portugiesisch português",
    "dutch néerlandais niederländisch nederlands",
    "latin latein latina",
    "welsh cymraeg",
    "irish gaeilge",
    "gaelic gàidhlig",
    "polish polski",
    "czech česky čeština",
    "swedish svenska",
    "danish dansk",
    "norwegian norsk",
    "finnish suomi",
    "russian russisch русский",
    "ukrainian українська",
    "greek ελληνικά",
    "turkish türkçe",
    "hungarian magyar",
    "romanian română",
    "arabic العربية",
    "hebrew עברית",
    "hindi",
    "thai",
    "maori tereo",
    "chinese mandarin 中文",
    "japanese 日本語",
    "korean 한국어",
    "vietnamese",
    "indonesian",
)

# Words that leave the meaning of a header as it is: "Card name", "Image file", "Nom de la carte".
FILLERS = "card game main the of de la du da do del della der van carte carta karte karty карты"
FILE_WORDS = "file filename path url link name datei fichier archivo"
