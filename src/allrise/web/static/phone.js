// What a phone keeps for itself between the server's drawings: the open card, and what is new.

import "./second-tap.js";
import { restoreAnswers } from "./answers.js";
import { markNews, markSeen } from "./news.js";

const byId = (id) => document.getElementById(id);
const live = byId("live");
const on = (name, listener) => document.addEventListener(name, listener);
const openCard = () => live.querySelector("dialog[open]");

// Not by `autofocus`, which htmx obeys again at each update, even while the player is typing.
function holdUp(card) {
  card.showModal();
  card.querySelector("h2").focus();
}

function read(small) {
  openCard()?.close();
  small.focus();
  holdUp(byId(small.dataset.opens));
  markSeen(small);
}

function leaf(by) {
  const cards = [...live.querySelectorAll("[data-opens]")];
  const place = cards.findIndex((card) => card.dataset.opens === openCard().id);
  read(cards.at((place + by) % cards.length));
}

on("click", ({ target }) => {
  const button = target.closest("button");
  const { opens, leafs, closes, fills } = button?.dataset ?? {};
  if (opens) read(button);
  if (leafs) leaf(Number(leafs));
  if (fills) byId(fills).value = button.textContent;
  // A tap beside a card lands on the dialog itself.
  if (closes !== undefined || target.matches("dialog")) openCard()?.close();
});

on("keydown", ({ key, target }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && openCard() && !target.matches("input, textarea")) leaf(by);
});

function quoteStatement() {
  const says = live.querySelector("[name=statement]:checked ~ .says")?.textContent ?? "";
  for (const quote of live.querySelectorAll("[data-quotes-statement]")) {
    if (quote.textContent !== says) quote.textContent = says;
  }
}
on("change", ({ target }) => {
  quoteStatement();
  target.closest(".statement")?.scrollIntoView({ block: "nearest" });
});

// After a move its result is at the top of the page. A refusal would be hidden behind an open card.
let movedAt = -Infinity;
// The scene as it stood at the player's last move, until the move's result has replaced it.
let sceneAtMove = "";
const sceneNow = () => byId("now")?.textContent;
on("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.request.method !== "POST") return;
  movedAt = performance.now();
  const isMove = /\/(moves|rolls|go-on)\//.test(ctx.request.action);
  const awaitsResult = isMove && !ctx.sourceElement.matches("[data-stays]");
  if (awaitsResult) sceneAtMove = sceneNow();
  // Both lay the page out again, so they wait until the request has left.
  queueMicrotask(() => {
    openCard()?.close();
    if (awaitsResult) scrollTo({ top: 0 });
  });
});
on("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.response.status < 300) ctx.sourceElement.closest("dialog form")?.reset();
});

// Where an answer can be tapped, a box with the focus would bring up the keyboard over it.
const sheet = byId("sheet");
new MutationObserver(() => {
  if (sheet.querySelector(".grounds, .shortcuts, [data-fills]")) sheet.firstElementChild.focus();
}).observe(sheet, { childList: true });

// A player who has just moved is looking at the phone already.
const OWN_MOVE_MS = 1500;
const asked = () => live.querySelector("[data-turn]")?.dataset.turn.split(" ").filter(Boolean) ?? [];
let wasAsked = asked();
function announceTurn() {
  const isNew = asked().some((move) => !wasAsked.includes(move));
  if (isNew && performance.now() - movedAt > OWN_MOVE_MS) navigator.vibrate?.([120, 80, 120]);
  const hasResult = sceneAtMove !== null && sceneAtMove !== sceneNow();
  // A sheet that closed meanwhile has given the focus back to its button, far down the page.
  if (hasResult && sceneAtMove) scrollTo({ top: 0 });
  if (hasResult) sceneAtMove = null;
  if (hasResult || isNew) showMoves();
  wasAsked = asked();
}

// Brings into sight what the turn needs: a witness's question, the buttons, or a playable card.
function showMoves() {
  if (asked().some((move) => move.startsWith("testify"))) scrollTo({ top: 0 });
  const turn = live.querySelector("[data-leads-on]") && byId("turn");
  if (turn?.getBoundingClientRect().top > 0) turn.scrollIntoView({ block: "nearest" });
  const card = live.querySelector(".card.playable")?.parentElement;
  if (card && !byId("testimony")) card.parentElement.scrollTo({ left: card.offsetLeft - 40 });
}

// Whatever lies along the bottom of the screen must not cover the end of the page.
function measureDock() {
  for (const id of ["bar", "hand"]) {
    document.documentElement.style.setProperty(`--${id}-height`, `${byId(id)?.offsetHeight ?? 0}px`);
  }
}

function restore() {
  // A redraw that moves an open dialog leaves it open, but no longer in front.
  const fallen = live.querySelector("dialog[open]:not(:modal)");
  fallen?.close();
  if (fallen) holdUp(fallen);
  restoreAnswers(live);
  quoteStatement();
  redraws.takeRecords();
  requestAnimationFrame(arrange);
}

// These measure the page, which costs least just before it is painted.
function arrange() {
  measureDock();
  announceTurn();
  markNews();
  redraws.takeRecords();
}
const redraws = new MutationObserver(restore);
redraws.observe(live, { subtree: true, childList: true, attributes: true, characterData: true });
addEventListener("resize", measureDock);
restore();
