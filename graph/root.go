package graph

import (
	"sync"

	"tenure/graph/generated"
)

// root hands the generated executor a resolver for each type.
type root struct {
	Services
	cards cardRounds

	mu sync.Mutex
	// subscribers counts this process's open subscriptions, by account.
	subscribers map[string]int
}

type (
	query        struct{ *root }
	mutation     struct{ *root }
	subscription struct{ *root }
)

func (r *root) Query() generated.QueryResolver               { return query{r} }
func (r *root) Mutation() generated.MutationResolver         { return mutation{r} }
func (r *root) Subscription() generated.SubscriptionResolver { return subscription{r} }

func (*root) Account() generated.AccountResolver           { return accountResolver{} }
func (*root) Attachment() generated.AttachmentResolver     { return attachmentResolver{} }
func (*root) AuditEvent() generated.AuditEventResolver     { return auditEventResolver{} }
func (*root) Brand() generated.BrandResolver               { return brandResolver{} }
func (*root) Colleague() generated.ColleagueResolver       { return colleagueResolver{} }
func (*root) Comment() generated.CommentResolver           { return commentResolver{} }
func (*root) Decision() generated.DecisionResolver         { return decisionResolver{} }
func (*root) Invitation() generated.InvitationResolver     { return invitationResolver{} }
func (*root) KnownModel() generated.KnownModelResolver     { return knownModelResolver{} }
func (*root) Link() generated.LinkResolver                 { return linkResolver{} }
func (*root) Member() generated.MemberResolver             { return memberResolver{} }
func (*root) Model() generated.ModelResolver               { return modelResolver{} }
func (*root) ModelTest() generated.ModelTestResolver       { return modelTestResolver{} }
func (*root) Notification() generated.NotificationResolver { return notificationResolver{} }
func (*root) Person() generated.PersonResolver             { return personResolver{} }
func (*root) Reason() generated.ReasonResolver             { return reasonResolver{} }
func (*root) Role() generated.RoleResolver                 { return roleResolver{} }
func (*root) Settings() generated.SettingsResolver         { return settingsResolver{} }
func (*root) Step() generated.StepResolver                 { return stepResolver{} }
func (*root) Task() generated.TaskResolver                 { return taskResolver{} }
func (*root) TaskCard() generated.TaskCardResolver         { return taskCardResolver{} }
func (*root) WorkEntry() generated.WorkEntryResolver       { return workEntryResolver{} }
func (*root) WorkingHours() generated.WorkingHoursResolver { return workingHoursResolver{} }
func (*root) Absence() generated.AbsenceResolver           { return absenceResolver{} }
func (*root) Approval() generated.ApprovalResolver         { return approvalResolver{} }
func (*root) Delivery() generated.DeliveryResolver         { return deliveryResolver{} }
func (*root) Effect() generated.EffectResolver             { return effectResolver{} }
func (*root) Operation() generated.OperationResolver       { return operationResolver{} }
func (*root) Presence() generated.PresenceResolver         { return presenceResolver{} }

func (r *root) Integration() generated.IntegrationResolver { return integrationResolver{r} }
func (r *root) MailServer() generated.MailServerResolver   { return mailServerResolver{r} }
