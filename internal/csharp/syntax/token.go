package syntax

import "strings"

// token is a piece of source. Its text is read from the file when needed.
type token struct {
	start, end int32
	kind       kind
	word       word // of an identifier
}

type kind uint8

const (
	tEOF kind = iota
	tBad      // the lexer has reported it already
	tIdent
	tInteger
	tReal
	tChar
	tString
	tInterpStart // $" and its relatives; then text and holes, up to tInterpEnd
	tInterpText
	tHoleStart
	tHoleFormat
	tHoleEnd
	tInterpEnd

	tLBrace
	tRBrace
	tLParen
	tRParen
	tLBracket
	tRBracket
	tSemicolon
	tComma
	tDot
	tDotDot
	tColon
	tColonColon
	tQuestion
	tArrow
	tPointerArrow
	tTilde
	tBang
	tInc
	tDec
	tPlus
	tMinus
	tStar
	tSlash
	tPercent
	tAmp
	tPipe
	tCaret
	tShl
	tEq
	tNe
	tLt
	tLe
	tGt // never joined by the lexer, since >> may close two type argument lists
	tGe
	tAndAlso
	tOrElse
	tCoalesce
	tAssign
	tAddAssign
	tSubAssign
	tMulAssign
	tDivAssign
	tRemAssign
	tAndAssign
	tOrAssign
	tXorAssign
	tShlAssign
	tCoalesceAssign

	tTypeKeyword // int, string, void and the like
	tAbstract
	tAs
	tBase
	tBreak
	tCase
	tCatch
	tChecked
	tClass
	tConst
	tContinue
	tDefault
	tDelegate
	tDo
	tElse
	tEnum
	tEvent
	tExplicit
	tExtern
	tFalse
	tFinally
	tFixed
	tFor
	tForeach
	tGoto
	tIf
	tImplicit
	tIn
	tInterface
	tInternal
	tIs
	tLock
	tNamespace
	tNew
	tNull
	tOperator
	tOut
	tOverride
	tParams
	tPrivate
	tProtected
	tPublic
	tReadonly
	tRef
	tReturn
	tSealed
	tSizeof
	tStackalloc
	tStatic
	tStruct
	tSwitch
	tThis
	tThrow
	tTrue
	tTry
	tTypeof
	tUnchecked
	tUnsafe
	tUsing
	tVirtual
	tVolatile
	tWhile
)

// tokenTexts holds the text of each kind from tLBrace on, in order.
var tokenTexts = strings.Fields(`{ } ( ) [ ] ; , . .. : :: ? => -> ~ ! ++ -- + - * / % & | ^ << == != < <= > >=
	&& || ?? = += -= *= /= %= &= |= ^= <<= ??= type
	abstract as base break case catch checked class const continue default delegate do else enum event
	explicit extern false finally fixed for foreach goto if implicit in interface internal is lock namespace
	new null operator out override params private protected public readonly ref return sealed sizeof
	stackalloc static struct switch this throw true try typeof unchecked unsafe using virtual volatile while`)

func (k kind) text() string { return tokenTexts[k-tLBrace] }

const typeKeywords = "bool byte char decimal double float int long object sbyte short string uint ulong ushort void"

// word identifies a contextual keyword: an identifier that is a keyword only in some places.
type word uint8

const (
	wNone    word = iota
	wEscaped      // written with @ or \u, and so never a keyword
	wAdd
	wAlias
	wAllows
	wAnd
	wAsync
	wAwait
	wDiscard
	wExtension
	wFile
	wGet
	wGlobal
	wInit
	wNameof
	wNot
	wOr
	wPartial
	wRecord
	wRemove
	wRequired
	wScoped
	wSet
	wVar
	wWhen
	wWith
	wYield
	wFrom // this and all that follow belong to queries
	wAscending
	wBy
	wDescending
	wEquals
	wGroup
	wInto
	wJoin
	wLet
	wOn
	wOrderby
	wSelect
	wWhere
)

// words holds the text of each word from wAdd on, in order.
var words = strings.Fields(`add alias allows and async await _ extension file get global init nameof not or partial
	record remove required scoped set var when with yield
	from ascending by descending equals group into join let on orderby select where`)

type keyword struct {
	text string
	kind kind
	word word
}

const keywordSlots = 1024

// keywords is an open-addressed table, sparse enough that most names miss at once.
var keywords = func() (table [keywordSlots]keyword) {
	add := func(k keyword) {
		slot := keywordSlot(k.text)
		for table[slot].text != "" {
			slot = (slot + 1) % keywordSlots
		}
		table[slot] = k
	}
	for k := tAbstract; k <= tWhile; k++ {
		add(keyword{k.text(), k, wNone})
	}
	for text := range strings.FieldsSeq(typeKeywords) {
		add(keyword{text, tTypeKeyword, wNone})
	}
	for i, text := range words {
		add(keyword{text, tIdent, wAdd + word(i)})
	}
	return table
}()

func keywordSlot(s string) uint {
	return (uint(s[0])*97 + uint(s[len(s)/2])*29 + uint(s[len(s)-1])*7 + uint(len(s))*211) % keywordSlots
}

func classify(name string) (kind, word) {
	for slot := keywordSlot(name); ; slot = (slot + 1) % keywordSlots {
		switch k := &keywords[slot]; k.text {
		case "":
			return tIdent, wNone
		case name:
			return k.kind, k.word
		}
	}
}

// modifierOf returns the declaration modifier that a keyword stands for.
var modifierOf = [256]Modifiers{
	tPublic: Public, tProtected: Protected, tInternal: Internal, tPrivate: Private, tStatic: Static,
	tAbstract: Abstract, tVirtual: Virtual, tOverride: Override, tSealed: Sealed, tNew: Hides,
	tReadonly: Readonly, tConst: Const, tVolatile: Volatile, tExtern: Extern, tUnsafe: Unsafe,
	tFixed: Fixed, tRef: Ref,
}

// memberOnly are the modifiers that cannot occur inside a body.
const memberOnly = Public | Protected | Internal | Private | Abstract | Virtual | Override | Sealed

var beginsExpr = [256]bool{
	tBad: true, tIdent: true, tInteger: true, tReal: true, tChar: true, tString: true, tInterpStart: true,
	tLParen: true, tLBracket: true, tDotDot: true, tTilde: true, tBang: true, tInc: true, tDec: true,
	tPlus: true, tMinus: true, tStar: true, tAmp: true, tCaret: true, tTypeKeyword: true, tBase: true,
	tChecked: true, tDefault: true, tDelegate: true, tFalse: true, tNew: true, tNull: true, tRef: true,
	tSizeof: true, tStackalloc: true, tStatic: true, tThis: true, tThrow: true, tTrue: true,
	tTypeof: true, tUnchecked: true,
}

// Escape returns a name as it must be written: with @ before it if it is a keyword.
func Escape(name string) string {
	if name == "" {
		return name
	}
	if k, _ := classify(name); k != tIdent {
		return "@" + name
	}
	return name
}
