package server

import (
	"context"
	"errors"

	"artificers-scrollwork/internal/analysis/design"
	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client/asset"
	"artificers-scrollwork/internal/shard/edit"
)

// DesignRequest is a change to a gump.
type DesignRequest struct {
	workbench.DesignTarget
	Change design.Change `json:"change"`
	Scope  design.Scope  `json:"scope,omitempty" enum:"least,caller,helper,shared" doc:"without one, an edit that reaches further than was asked is offered and not written"`
	Page   int           `json:"page,omitempty" doc:"to draw afterwards"`
}

// DesignOffer is one way to make a change.
type DesignOffer struct {
	design.Choice
	Diff string `json:"diff"`
}

// DesignAnswer has one of its parts.
type DesignAnswer struct {
	Refused string         `json:"refused,omitempty" doc:"why nothing can be written"`
	Offers  []DesignOffer  `json:"offers,omitempty"`
	Written *DesignWritten `json:"written,omitempty"`
}

// DesignWritten is a gump as the trial of its edit has confirmed it.
type DesignWritten struct {
	Selected []int              `json:"selected" nullable:"false"`
	Layout   workbench.Designed `json:"layout"`
	Picture  GumpPicture        `json:"picture"`
}

// ElementRequest names an element of a gump.
type ElementRequest struct {
	workbench.DesignTarget
	Element int `json:"element"`
}

// NewGumpRequest asks for a new gump class.
type NewGumpRequest struct {
	Name     string `json:"name"`
	Template string `json:"template" enum:"blank,dialog,form,paged"`
	Write    bool   `json:"write,omitempty" doc:"without it, the script is only shown"`
}

// NewGumpAnswer has one of its parts.
type NewGumpAnswer struct {
	Refused string         `json:"refused,omitempty"`
	Script  *design.Script `json:"script,omitempty"`
}

func listValues(ctx context.Context, session *workbench.Session, in *jsonBody[ElementRequest]) ([]origin.Value, error) {
	return session.Designer.Values(ctx, in.Body.DesignTarget, in.Body.Element)
}

func probeDesign(ctx context.Context, session *workbench.Session, in *jsonBody[DesignRequest]) (DesignAnswer, error) {
	choices, err := session.Designer.Probe(ctx, in.Body.DesignTarget, in.Body.Change)
	answer := DesignAnswer{}
	for _, choice := range choices {
		answer.Offers = append(answer.Offers, DesignOffer{Choice: *choice})
	}
	answer.Refused, err = asRefusal(err)
	return answer, err
}

func editDesign(ctx context.Context, session *workbench.Session, in *jsonBody[DesignRequest]) (DesignAnswer, error) {
	var answer DesignAnswer
	outcome, err := session.Designer.Edit(ctx, in.Body.DesignTarget, in.Body.Change, in.Body.Scope)
	if err != nil {
		answer.Refused, err = asRefusal(err)
		return answer, err
	}
	if outcome.IsWritten {
		answer.Written, err = confirmed(ctx, session, outcome.Choices[0], in.Body.Page)
		return answer, err
	}
	for _, choice := range outcome.Choices {
		changes, err := edit.Changes(choice.Edits)
		if err != nil {
			return answer, err
		}
		answer.Offers = append(answer.Offers, DesignOffer{*choice, edit.Diff(changes)})
	}
	return answer, nil
}

// confirmed draws the layout of an edit's trial, so that the page need not wait for the saved gump to run.
func confirmed(ctx context.Context, s *workbench.Session, choice *design.Choice, page int) (*DesignWritten, error) {
	layout, err := s.Designer.LayOut(choice.Layout)
	if err != nil {
		return nil, err
	}
	request := PictureRequest{Commands: layout.Commands, Strings: layout.Strings, Page: page}
	picture, err := drawGump(ctx, s, &jsonBody[PictureRequest]{request})
	return &DesignWritten{choice.Selected, layout, picture}, err
}

// asRefusal turns what the user can do something about, such as a read-only file, into an answer.
func asRefusal(err error) (reason string, failure error) {
	if design.IsRefusal(err) || errors.Is(err, errs.ErrBadRequest) {
		return err.Error(), nil
	}
	return "", err
}

func listDesignSteps(_ context.Context, session *workbench.Session, in *struct {
	Class string `query:"class" required:"true" doc:"a full name"`
}) ([]workbench.DesignStep, error) {
	return session.Designer.History(in.Class), nil
}

func redoDesignStep(_ context.Context, session *workbench.Session, in *struct {
	ID int `path:"id"`
}) (answer DesignAnswer, err error) {
	answer.Refused, err = asRefusal(session.Designer.Redo(in.ID))
	return answer, err
}

func newGump(ctx context.Context, session *workbench.Session, in *jsonBody[NewGumpRequest]) (NewGumpAnswer, error) {
	script, err := session.Designer.NewGump(ctx, in.Body.Name, in.Body.Template, in.Body.Write)
	if err == nil {
		return NewGumpAnswer{Script: script}, nil
	}
	reason, err := asRefusal(err)
	return NewGumpAnswer{Refused: reason}, err
}

func listGumpArt(ctx context.Context, session *workbench.Session, _ *struct{}) (*asset.GumpArt, error) {
	library, err := session.Assets.Library()
	if err != nil {
		return nil, assetError(err)
	}
	return library.GumpArt(ctx)
}
