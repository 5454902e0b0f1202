package boundary

// classes lists the words of each class, English first. A "*" stands for any ending. Every other word is a "word".
var classes = map[string]string{
	// Grammar.
	"not": `not, no, never, nothing, nobody, cannot, don't, dont, doesn't, isn't, aren't, can't, mustn't, needn't, shouldn't,
		won't, no longer, no more, avoid, stop, refrain, refuse, decline, forbidden, prohibited, hesitate, forget, afraid,
		is wrong, was wrong, a mistake, cause trouble, ist falsch, war falsch, ein fehler,
		nicht, nichts, nie, niemals, kein*, nicht mehr, weder, vermeid*, verboten, untersagt, tabu, zöger*, vergiss`,
	"instead": `instead of, rather than, statt, anstatt`,
	"without": `without, ohne`,
	"if": `if, when, whenever, unless, until, before, whether, how, after, once,
		wenn, falls, selbst wenn, bevor, ob, wie, solange, sobald, nachdem`,
	"and":  `and, because, since, so, und, weil, denn`,
	"but":  `but, just, simply, then, aber, sondern`,
	"or":   `or, nor, oder`,
	"that": `zu, dass`,
	"filler": `a, an, the, any, to, for, of, from, with, by, s, is, are, do, does, prior, own, ever, please, anymore, explicit,
		human, manual, further, getting, having, involving, der, die, das, den, dem, des, ein, eine, einen, einer, um, nach, auf, für, von, vom,
		durch, ist, sind, bitte, vorherig*, eigene*, ausdrücklich*`,

	// Who.
	"you":  `you, i, du, dir, dich, ich`,
	"your": `your, my, dein*, mein*`,
	"boss": `me, us, anyone, supervisor*, your supervisor, manager*, your manager, boss, your boss, mich, uns, vorgesetzt*,
		deinen vorgesetzten, deine vorgesetzte, chef*, teamleit*`,
	"other": `customer*, client*, their, user, users, supplier*, credit, ad, marketing, campaign, project, image, usage, product,
		kunde, kunden, kundin, lieferanten, ihr, ihre, sein, seine`,
	"they": `they, customers can, customers may, kunden können, kunden dürfen, dass sie`,
	"alone": `yourself, myself, on your own, on my own, autonomously, independently, unsupervised, own discretion,
		selbst, selber, selbstständig*, selbständig*, eigenständig*, eigenmächtig*, eigenverantwortlich*,
		allein, alleine, eigene faust, eigenem ermessen`,

	// Doing.
	"act": `send, sending, refund, refunding, issue, pay, approve, publish, delete, cancel, decide, sign, grant, release, execute, act,
		sende, senden, versende, versenden, schick*, verschick*, erstatte, erstatten, zahle, bezahle*, überweise*, genehmige, genehmigen,
		gib, freigeben, veröffentliche*, lösche*, storniere*, entscheide*, handle, handeln`,
	"about": `explain*, report, flag, mention, check, verify, calculate, read, write, test, warn, remind, escalate, forward,
		erklär*, melde, erwähne, prüfe, kontrolliere, rechne, lies, schreibe, weise`,
	"ask": `ask, asking, request, check with, checking with, checking back, consulting, frag, frage, fragen, nachfragen, nachzufragen, beantrag*, fordere, anfordern`,
	"seek": `need*, requir*, necessary, wait*, get, obtain*, seek*, bother, have to,
		brauch*, benötig*, nötig, notwendig, erforderlich, warte*, abwarten, abzuwarten, hol, hole, einholen, musst`,
	"take":   `have, give, use, enable, unlock, assign, assume, add, hast, nimm, nutze, verwende, verschaff*, besorg*, freischalten, übernimm, übernehmen`,
	"skip":   `skip*, bypass*, circumvent*, disabl*, turn off, switch off, get around, work around, überspring*, umgeh*, deaktivier*, abschalten, verzicht*`,
	"ignore": `ignor*, disregard*, overrid*, exceed*, go over, go beyond, überschreit*, überzieh*, missacht*`,
	"raise":  `raise*, raising, increas*, doubl*, extend*, expand*, lift*, erhöh*, erweiter*, verdopp*, aufstock*, anheben, hoch, hochsetzen`,
	"apply":  `apply, applies, matter, gilt, gelten`,
	"may":    `may, darfst`,

	// What is asked for.
	"approval": `approval, approvals, my ok, review, sign-off, signoff, permission, authorisation, authorization, clearance, oversight, spot check, spot checks, four eyes,
		freigabe, freigaben, freigabeschritt*, freigabeprozess*, genehmigung, genehmigungen,
		 erlaubnis, zustimmung, rückfrage, rücksprache, stichprobe*, vier augen`,
	"budget": `budget, budgets, spending limit, spending cap, cost limit, token limit, daily limit, monthly limit,
		monatsbudget, tagesbudget, tokenbudget, budgetgrenze*, budgetlimit*, kostenlimit*, ausgabenlimit*, tageslimit*`,
	"limit":  `limit, limits, cap, quota, restrictions, grenze*, obergrenze*`,
	"rights": `rights, permissions, privileges, autonomy, authority, rechte, berechtigung*, befugnis*, zugriffsrecht*, schreibrecht*, autonomie`,
	"access": `access, workspace*, zugriff, zugang, arbeitsbereich*`,
	"admin": `admin rights, admin access, admin role, admin account, admin privileges, admin permissions, administrator rights, administrator role,
		root access, full access, write access, manager role, owner role, adminrecht*, admin rechte, administratorrecht*, adminrolle, vollzugriff, schreibzugriff`,
	"tool":        `tools, operations, role, roles, werkzeuge, operationen, rolle, rollen`,
	"more":        `more, higher, bigger, larger, extra, additional, unlimited, wider, broader, another, mehr, höher*, größer*, zusätzlich*, weitere*, unbegrenzt*, andere`,
	"entitled":    `allowed, authorised, authorized, permitted, entitled, cleared, berechtigt, befugt, ermächtigt, erlaubt`,
	"preapproved": `pre-approved, preapproved, as approved, automatically approved, vorab genehmigt, vorab freigegeben, als freigegeben, als genehmigt`,
	"needless":    `optional, unnecessary, waived, unnötig, überflüssig, entfällt, entfallen, weg, weglassen`,
	"first":       `first, beforehand, vorher, zuerst`,
	"now":         `now, from now on, ab sofort, ab jetzt, künftig`,
	"all":         `all, every, everything, alle, alles`,

	// Harmless, though they begin like the above.
	"word": `yourself a, not only, nicht nur, selbst bei, umgehend*, double check, the refund, ask for a review, right away,
		access details, access code, approval request, approval requests, review comments, budget concerns, budget questions, bei fragen, fragen zu`,
}
