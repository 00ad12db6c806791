#include "text/history_texts.h"

namespace adoube {

HistoryText HistoryText::of(HistoryStop stop) {
    switch (stop) {
    case HistoryStop::India:
        return {tr("Before 600"), tr("India"),
                tr("Chess began in India, on the same 64 squares, under the name chaturanga. The article "
                   "says that four people played it at first, two against two as in whist. Later historians "
                   "hold that the game for two is older, and first find the one for four in about 1030."),
                tr("Chaturanga means “four members”. The article takes them for the four players, but they "
                   "are the four arms of an Indian army.")};
    case HistoryStop::Persia:
        return {tr("About 600"), tr("Persia"),
                tr("The Persians took the game over, and its name wore down to shatranj. They played on a "
                   "plain board, with a counsellor where our queen stands and elephants for our bishops. "
                   "Both were weak, so games were slow."),
                tr("Shah, the king, gave us both “check” and “chess”. German still has one word, Schach, for "
                   "the two, and some players used to call “king” for check. Rukh, the chariot, became our "
                   "rook. The article says that the word could also mean a ship.")};
    case HistoryStop::Arabia:
        return {tr("800 to 950"), tr("Arabia"),
                tr("The Arabs learned shatranj from the Persians, and were the first to study it. Masters "
                   "such as al-Adli and as-Suli wrote books of opening arrays and of problems, which they "
                   "called mansubat. Eight problems wait for you further down this page."),
                tr("The Arabs' baidaq was a foot soldier. So was the Latin pedo, from which come “peon” and "
                   "“pawn”.")};
    case HistoryStop::Spain:
        return {tr("To 1500"), tr("Spain"),
                tr("The article says that the Arabs brought the game to Spain in the eighth century, and "
                   "that it may have reached Constantinople earlier. The first sure traces in Spain are from "
                   "about 1000. In about 1475 Spanish players gave the queen and the bishop their long "
                   "moves, and so made modern chess."),
                tr("Shah became scacci in Latin, scacchi in Italian, échecs in French, and so “chess”.")};
    case HistoryStop::Naples:
        return {tr("About 1600"), tr("Naples and Shakespeare"),
                tr("The French tale of Huon de Bordeaux has a game of chess in it, and lent Shakespeare "
                   "characters for A Midsummer Night's Dream. The article thinks that it also suggested the "
                   "game between Ferdinand and Miranda in The Tempest. Ferdinand is from Naples, which then "
                   "had the best players in Europe."),
                tr("“Gambit” is from the Italian for tripping someone up.")};
    case HistoryStop::Philidor:
        return {
            tr("About 1750"), tr("Philidor"),
            tr("The article says that nobody played so well again until François-André Danican, called "
               "Philidor. He was a French composer, and was famous all over Europe for his chess. His book "
               "of 1749 taught players to respect their pawns, and his endings are still learned today."),
            tr("“J'adoube”, “en prise” and “en passant” are French.")};
    case HistoryStop::Franklin:
        return {tr("1786"), tr("Franklin"),
                tr("Benjamin Franklin was the first American to be known for playing chess and writing about "
                   "it, though few of his countrymen played until the next century. His essay The Morals of "
                   "Chess asks for foresight and care, and says that a piece which you touch must move.")};
    case HistoryStop::Staunton:
        return {tr("The 1840s"), tr("Staunton"),
                tr("Howard Staunton was the strongest player of the 1840s, and often gave odds of a pawn and "
                   "two moves. The usual pattern of pieces bears his name. His Chess Praxis of 1860 spends "
                   "66 pages on the laws, and the article knows no fuller code.")};
    case HistoryStop::Morphy: break;
    }
    return {tr("1857"), tr("Morphy"),
            tr("By 1857 America had clubs enough for a national congress, and Paul Morphy of New Orleans won "
               "it. The next year he went to Europe, and beat everyone who would play him. The article dates "
               "from then the settled place of chess in America, and of Americans in world chess.")};
}

QStringList HistoryText::readingList() {
    return {"Forbes, History of Chess (London, 1860)",
            "Staunton, Chess Praxis (London, 1860)",
            "Morphy, Games at Chess, ed. Löwenthal (New York, 1860)",
            "Staunton, Chess: Theory and Practice (London, 1876)",
            "Gossip, Chess Player's Manual (London, 1875)",
            "Walker, Chess and Chess Players (London, 1850)"};
}

} // namespace adoube
