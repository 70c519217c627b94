package dialect

// The names by which scripts add commands.
const (
	CommandSystem   = "CommandSystem"
	RegisterCommand = "Register"    // takes a name, an access level and a handler
	BaseCommand     = "BaseCommand" // a subclass's constructor sets the next two properties
	CommandNames    = "Commands"
	CommandAccess   = "AccessLevel"
)

// CommandHandlers are the methods of a BaseCommand that carry it out. A later one is preferred.
var CommandHandlers = []string{"ExecuteList", "Execute"}

// Trigger is what makes the server call a script back, in words that follow "when".
type Trigger string

// The triggers.
const (
	OnTarget    Trigger = "the player picks a target"
	OnAnswer    Trigger = "the player answers"
	OnCancel    Trigger = "the player cancels"
	OnTimer     Trigger = "the timer fires"
	OnMenuEntry Trigger = "the player picks the entry"
)

// CallbackMethod is a virtual method that the server calls some time after a script has made an object of a class.
type CallbackMethod struct {
	Class, Name string
	Trigger     Trigger
}

// CallbackMethods lists those methods.
var CallbackMethods = []CallbackMethod{
	{Target, "OnTarget", OnTarget},
	{Target, "OnTargetCancel", OnCancel},
	{Prompt, "OnResponse", OnAnswer},
	{Prompt, "OnCancel", OnCancel},
	{Timer, "OnTick", OnTimer},
	{ContextMenuEntry, "OnClick", OnMenuEntry},
}

// DelegateTriggers has the methods that take a delegate for the server to call later, by their names.
var DelegateTriggers = map[string]Trigger{"DelayCall": OnTimer, "BeginTarget": OnTarget, "BeginPrompt": OnAnswer}
